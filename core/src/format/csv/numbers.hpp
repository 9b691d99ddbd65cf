#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wheelwork::csv {

// Whether a cell is data rather than a heading: a number in any spelling, a date or a time of day.
bool looksLikeNumber(std::string_view cell);

// Throws InputError with a message that starts with the file and the line.
[[noreturn]] void refuseLine(const std::string& file, std::size_t line, const std::string& cause);

// The numbers of one table. Whether 1,234 has decimals or thousands may show only in a later cell, so they are
// gathered first and handed over together.
class Numbers {
 public:
  // `decimal` is the mark that the user has stated, or 0.
  Numbers(std::string file, char separator, char decimal);

  // False if the cell is no finite number. In a column of percentages, its own % sign does not divide it again.
  bool add(std::string_view cell, std::size_t line, bool inPercent);
  std::size_t size() const { return values_.size(); }
  std::vector<double> take();

 private:
  struct Cell {
    std::string text;
    std::size_t line = 0;
  };
  // What the file has shown of the point or of the comma.
  struct Mark {
    char character;
    std::optional<Cell> asDecimal;
    bool partsThousands = false;
    std::optional<Cell> firstDoubt;
    std::vector<std::size_t> doubts;  // places among the values, which were read as decimals for now
  };

  Mark& markOf(char character) { return character == '.' ? point_ : comma_; }
  Mark& otherThan(const Mark& mark) { return markOf(mark.character == '.' ? ',' : '.'); }
  bool normalise(std::string& text, std::string_view cell, std::size_t line);
  void noteDecimal(Mark& mark, std::string_view cell, std::size_t line);
  void settle(const Mark& mark);

  std::string file_;
  char separator_;
  char stated_;
  Mark point_{'.'};
  Mark comma_{','};
  std::vector<double> values_;
};

}  // namespace wheelwork::csv
