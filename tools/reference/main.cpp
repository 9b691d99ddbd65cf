#include <iostream>

#include "page.hpp"
#include "schema.hpp"

// Prints the reference page or the JSON Schema, from the tables that the reader uses.
int main(int argc, char** argv) {
  try {
    const std::string_view what = argc == 2 ? argv[1] : "";
    if (what == "page") {
      wheelwork::printReferencePage();
    } else if (what == "schema") {
      std::cout << wheelwork::machineSchema().dump(2) << '\n';
    } else {
      std::cerr << "usage: wheelwork_reference page|schema\n";
      return 2;
    }
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
