#include <CLI/CLI.hpp>
#include <iostream>
#include <set>

#include "analyses.hpp"
#include "csv_inputs.hpp"
#include "export.hpp"
#include "files.hpp"
#include "format/saving.hpp"
#include "model/arguments.hpp"
#include "output.hpp"
#include "run.hpp"
#include "sweep.hpp"
#include "table.hpp"
#include "wheelwork/verdict.hpp"

namespace {

using wheelwork::Json;

constexpr int kRunFailed = 1;
constexpr int kInputRefused = 2;

void printText(const std::string& text) {
  wheelwork::cli::Output output("-");
  output.write(text);
  output.commit();
}

void print(const Json& value) { printText(value.dump(2, ' ', false, Json::error_handler_t::replace) + '\n'); }

void printNewWarnings(const wheelwork::Machine& machine, std::set<std::string>& warned) {
  const Json report = machine.report();
  for (const Json& warning : report["warnings"]) {
    if (warned.insert(warning.get<std::string>()).second)
      std::cerr << "warning: " << warning.get<std::string>() << '\n';
  }
}

CLI::Option* addWatch(CLI::App& verb, std::vector<std::string>& paths) {
  return verb.add_option("--watch", paths, "The table's columns, such as wheel.speed,energy.lost")
      ->type_name("PATH,...")
      ->delimiter(',')
      ->allow_extra_args(false);
}

void addSweepOptions(CLI::App& verb, wheelwork::cli::SweepOptions& options) {
  verb.add_option("--vary", options.vary, "A setting and its values, or PATH=VALUE,VALUE,...; several make a grid")
      ->type_name("PATH=FROM:TO:COUNT")
      ->allow_extra_args(false)
      ->required();
  verb.add_option("--until", options.until, "The time to run each to")->type_name("TIME")->required();
  addWatch(verb, options.watch)->required();
  verb.add_option("--csv", options.csv, "Writes the table; without it, it is printed")->type_name("FILE");
  CLI::Option* every =
      verb.add_option("--every", options.every, "Reads the run this often, and adds each column's least and greatest")
          ->type_name("TIME");
  verb.add_flag("--statistics", options.statistics, "Adds each column's mean, RMS and true extremes")->excludes(every);
  verb.add_option("--from", options.from, "Leaves the time before this out of those")->type_name("TIME");
  verb.add_option("--threads", options.threads, "How many run at once; one for each core if left out")->type_name("N");
  verb.add_option("--shard", options.shard, "Only part I of N, counted from 1")->type_name("I/N");
}

int perform(int argc, char** argv) {
  CLI::App app("Simulates machines: gear trains, a gearbox, a clock and bodies in contact.", "wheelwork");
  app.set_version_flag("--version", std::string(wheelwork::version()));
  app.footer("Exit status: 0 done, 1 the run failed, 2 input refused.");
  app.require_subcommand(1);

  std::string source;
  std::vector<std::string> settings;
  const auto addVerb = [&](const char* name, const char* about) {
    CLI::App* verb = app.add_subcommand(name, about);
    verb->add_option("MACHINE", source,
                     "A document's file, - for standard input, or a built-in name: gearbox, gears, jack, motor, clock, "
                     "printed-clock")
        ->required();
    verb->add_option("--set", settings, "Changes a setting, or a parameter by its name; any number of times")
        ->type_name("ELEMENT.SETTING=VALUE")
        ->allow_extra_args(false);
    return verb;
  };
  wheelwork::cli::RunOptions options;
  CLI::App* run = addVerb("run", "Runs a machine and prints its final state and events");
  run->add_option("--until", options.until, "The time to run to, such as 2 or \"8 days\"")
      ->type_name("TIME")
      ->required();
  run->add_option("--every", options.every, "The time between two rows of the table")->type_name("TIME");
  CLI::Option* watch = addWatch(*run, options.watch);
  run->add_option("--csv", options.csv, "Writes the table; - prints it in place of the state")
      ->type_name("FILE")
      ->needs(watch);
  CLI::Option* statistics =
      run->add_flag("--statistics", options.statistics, "Adds the mean, RMS and true extremes of what is watched")
          ->needs(watch);
  run->add_option("--from", options.from, "Leaves the time before this out of those")
      ->type_name("TIME")
      ->needs(statistics);
  run->add_option("--wrt", options.wrt, "Adds the state's gradient by one number of an arm, motor, part or load")
      ->type_name("PATH");
  wheelwork::cli::SweepOptions sweepOptions;
  CLI::App* sweep = addVerb("sweep", "Runs a machine for many values of its settings, and writes a row for each run");
  addSweepOptions(*sweep, sweepOptions);
  CLI::App* check = addVerb("check", "Reads a machine and prints its report");
  const CLI::Option* withModel = check->add_flag("--assembled", "Adds the sizes and the notes of its assembled model");
  const CLI::App* verdict = addVerb("verdict", "Finds whether a clock goes, how well and how long");
  wheelwork::cli::AnalysisVerbs analyses(addVerb);
  wheelwork::cli::ExportOptions exportOptions;
  CLI::App* exporting = addVerb(
      "export", "Writes a machine's model as GLB, STL or 3MF, its flat parts as SVG or DXF, or a list of its parts");
  exporting
      ->add_option("-o,--output", exportOptions.file,
                   "Its ending gives the format: .glb, .stl, .3mf, .svg, .dxf or .csv")
      ->type_name("FILE")
      ->required();
  exporting->add_flag("--lite", exportOptions.model.lite, "The same nodes, with far fewer triangles");
  exporting->add_option("--part", exportOptions.model.part, "Only this NODE or NODE/SOLID")->type_name("NAME");
  exporting->add_flag("--assembled", exportOptions.model.assembled, "The whole machine as it stands together");
  exporting->add_option("--animate", exportOptions.animate, "Writes this much of the motion into a GLB")
      ->type_name("SECONDS");
  std::string tableFile;
  std::string pairName;
  CLI::App* table = addVerb("table", "Writes a gear pair's force table, and prints its error");
  table->add_option("-o,--output", tableFile, "For the pair's table setting")->type_name("FILE")->required();
  table->add_option("--element", pairName, "The pair, if there are several")->type_name("NAME");
  const CLI::App* show = addVerb("show", "Prints a machine's document with every --set applied");

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    if (error.get_exit_code() != 0 && app.get_subcommands().empty()) {
      throw wheelwork::InputError(
          "Start with a verb: run, sweep, check, modes, response, linearise, fit, verdict, table, export or show. See "
          "wheelwork --help.");
    }
    return app.exit(error) == 0 ? 0 : kInputRefused;
  }

  const std::vector<std::string> outputs{options.csv.value_or(""), sweepOptions.csv, exportOptions.file, tableFile,
                                         analyses.outputFile()};
  for (const std::string& output : outputs)
    wheelwork::cli::checkKeepsInput(output, source, "the machine's own document");
  Json document = wheelwork::cli::loadDocument(source);
  if (source == "gearbox-spec" && show->parsed() && settings.empty()) {
    print(document);
    return 0;
  }
  if (!document.is_object()) throw wheelwork::InputError("document: it is not an object in { }.");
  wheelwork::cli::anchorTableNames(document, source);
  wheelwork::cli::anchorCsvNames(document, source);
  for (const std::string& setting : settings) wheelwork::applySetting(document, setting);
  if (table->parsed()) wheelwork::cli::dropTables(document);
  wheelwork::cli::readTables(document);
  wheelwork::cli::CsvInputs inputs(outputs);
  // A sweep may vary a file's name or its columns, so it keeps the names.
  const Json withNames = sweep->parsed() ? document : Json();
  document = inputs.embed(std::move(document));
  wheelwork::Machine machine(document);
  if (table->parsed()) {
    const Json error = wheelwork::cli::writeTable(document, pairName, tableFile);
    if (!wheelwork::cli::isStandardOutput(tableFile)) print(error);
    return 0;
  }
  if (exporting->parsed()) {
    wheelwork::cli::exportFile(document, exportOptions);
    return 0;
  }
  if (analyses.parsed()) {
    const Json answer = analyses.answer(document);
    if (!wheelwork::cli::isStandardOutput(analyses.outputFile())) print(answer);
    return 0;
  }
  if (verdict->parsed()) {
    print(wheelwork::verdict(document));
    return 0;
  }
  if (show->parsed()) {
    printText(wheelwork::documentText(document));
    return 0;
  }
  if (check->parsed()) {
    Json report = machine.report();
    if (withModel->count() > 0) report["model"] = wheelwork::modelReport(document);
    print(report);
    return 0;
  }
  std::set<std::string> warned;
  printNewWarnings(machine, warned);
  if (sweep->parsed()) {
    wheelwork::cli::sweep(withNames, inputs, sweepOptions);
    return 0;
  }
  const Json state = wheelwork::cli::run(machine, options);
  printNewWarnings(machine, warned);
  if (!wheelwork::cli::isStandardOutput(options.csv.value_or(""))) print(state);
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return perform(argc, argv);
  } catch (const wheelwork::InputError& error) {
    std::cerr << error.what() << '\n';
    return kInputRefused;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return kRunFailed;
  }
}
