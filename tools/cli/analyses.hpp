#pragma once

#include <CLI/CLI.hpp>
#include <functional>
#include <string>
#include <vector>

#include "wheelwork/document.hpp"

namespace wheelwork::cli {

// The verbs modes, response, linearise and fit.
class AnalysisVerbs {
 public:
  explicit AnalysisVerbs(const std::function<CLI::App*(const char* name, const char* about)>& addVerb);
  AnalysisVerbs(const AnalysisVerbs&) = delete;
  AnalysisVerbs& operator=(const AnalysisVerbs&) = delete;

  bool parsed() const { return modes_->parsed() || response_->parsed() || linearise_->parsed() || fit_->parsed(); }
  // Empty if it writes none.
  const std::string& outputFile() const { return outputFile_; }

  Json answer(const Json& document) const;

 private:
  Json fitted(const Json& document) const;

  CLI::App* modes_;
  CLI::App* response_;
  CLI::App* linearise_;
  CLI::App* fit_;
  std::string at_ = "0";
  std::vector<std::string> orders_;
  std::string of_;
  std::vector<std::string> inputs_;
  std::vector<std::string> outputs_;
  std::string frequencies_;
  std::string data_;
  std::vector<std::string> free_;
  std::vector<std::string> columns_;
  std::string outputFile_;
};

}  // namespace wheelwork::cli
