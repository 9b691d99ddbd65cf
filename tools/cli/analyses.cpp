#include "analyses.hpp"

#include "files.hpp"
#include "format/json.hpp"
#include "format/saving.hpp"
#include "math/text/wording.hpp"
#include "model/arguments.hpp"
#include "output.hpp"
#include "progress.hpp"
#include "timeline.hpp"
#include "wheelwork/analyses.hpp"

namespace wheelwork::cli {
namespace {

CLI::Option* addList(CLI::App& verb, const char* name, std::vector<std::string>& items, const char* about,
                     const char* type) {
  return verb.add_option(name, items, about)->type_name(type)->delimiter(',')->allow_extra_args(false);
}

Json listOf(const std::vector<std::string>& items) {
  Json list = Json::array();
  for (const std::string& item : items) {
    if (!trimmed(item).empty()) list.push_back(trimmed(item));
  }
  return list;
}

Json frequenciesIn(const std::string& text) {
  const std::size_t first = text.find(':');
  const std::size_t last = text.rfind(':');
  if (first == last) refuse("--frequencies", quote(text) + " is not FROM:TO:COUNT, such as 1:500:200.");
  return {{"from", text.substr(0, first)},
          {"to", text.substr(first + 1, last - first - 1)},
          {"count", text.substr(last + 1)}};
}

}  // namespace

AnalysisVerbs::AnalysisVerbs(const std::function<CLI::App*(const char*, const char*)>& addVerb)
    : modes_(addVerb("modes", "Finds natural frequencies, their shapes and critical speeds")),
      response_(addVerb("response", "Finds the gain and the phase from an input to an output")),
      linearise_(addVerb("linearise", "Prints the matrices of the machine's small motions")),
      fit_(addVerb("fit", "Finds the settings with which a machine matches measurements")) {
  for (CLI::App* verb : {modes_, response_, linearise_})
    verb->add_option("--at", at_, "The time of the run to look at; 0 if left out")->type_name("TIME");
  addList(*modes_, "--orders", orders_, "Excitations in each turn, for the critical speeds", "N,...")
      ->needs(modes_->add_option("--of", of_, "The shaft whose turns the orders count")->type_name("AXIS"));
  response_->add_option("--input", inputs_, "A signal or a parameter")->type_name("PATH")->expected(1)->required();
  response_->add_option("--output", outputs_, "A number of the state")->type_name("PATH")->expected(1)->required();
  response_->add_option("--frequencies", frequencies_, "In Hz, spaced evenly in the logarithm")
      ->type_name("FROM:TO:COUNT")
      ->required();
  addList(*linearise_, "--input", inputs_, "Signals or parameters", "PATH,...");
  addList(*linearise_, "--output", outputs_, "Numbers of the state", "PATH,...");
  fit_->add_option("--data", data_, "CSV, with time and paths of the state as headings")->type_name("FILE")->required();
  addList(*fit_, "--free", free_, "The settings or parameters to fit", "PATH,...")->required();
  fit_->add_option("--column", columns_, "The path for a heading that is none; any number of times")
      ->type_name("HEADING=PATH")
      ->allow_extra_args(false);
  fit_->add_option("-o,--output", outputFile_, "Writes the fitted document")->type_name("FILE");
}

Json AnalysisVerbs::answer(const Json& document) const {
  if (fit_->parsed()) return fitted(document);
  Json options{{"at", parseTime(at_, "--at")}};
  if (response_->parsed()) {
    options.update({{"input", inputs_[0]}, {"output", outputs_[0]}, {"frequencies", frequenciesIn(frequencies_)}});
    return response(document, options);
  }
  if (linearise_->parsed()) {
    options.update({{"inputs", listOf(inputs_)}, {"outputs", listOf(outputs_)}});
    return linearise(document, options);
  }
  options["orders"] = listOf(orders_);
  if (!of_.empty()) options["of"] = of_;
  return modes(document, options);
}

Json AnalysisVerbs::fitted(const Json& document) const {
  checkKeepsInput(outputFile_, data_, "the measured data");
  Json options{{"free", listOf(free_)}, {"columns", Json::object()}};
  for (const std::string& column : columns_) {
    const std::size_t equals = column.rfind('=');
    if (equals == std::string::npos)
      refuse("--column", quote(column) + " is not HEADING=PATH, such as Speed=wheel.speed.");
    options["columns"][trimmed(column.substr(0, equals))] = trimmed(column.substr(equals + 1));
  }
  std::optional<Output> file;
  if (!outputFile_.empty()) file.emplace(outputFile_);
  Progress progress;
  Json result = fit(document, readFile(data_), options, [&](const Json& step) {
    progress.say("run " + step["runs"].dump() + ", rms " + formatNumber(step["rms"].front().get<double>(), 4));
  });
  if (file) {
    file->write(documentText(result["document"]));
    file->commit();
  }
  result.erase("document");
  return result;
}

}  // namespace wheelwork::cli
