#include <algorithm>
#include <cmath>

#include "analysis/fit/free_setting.hpp"
#include "analysis/fit/least_squares.hpp"
#include "analysis/fit/measurements.hpp"
#include "analysis/options.hpp"
#include "format/json.hpp"
#include "format/parse.hpp"
#include "math/text/wording.hpp"
#include "model/report.hpp"
#include "model/run.hpp"
#include "model/state.hpp"
#include "wheelwork/analyses.hpp"

namespace wheelwork {
namespace {

using Eigen::VectorXd;

constexpr std::size_t kMostFree = 30;
// A trial is given up once it has taken this many times the work of the first run.
constexpr std::size_t kMostWorkShare = 100;
// A fit that misses by more than this share of the data's spread may be in a false minimum.
constexpr double kPoorFit = 0.1;

const Settings& fitOptions() {
  static const Settings table{{"free", pathList(1), kRequired, "The settings or parameters to fit."},
                              {"columns", takes::dictionary(takes::text()), "{}"}};
  return table;
}

class Fitter {
 public:
  Fitter(Json document, std::vector<FreeSetting> free, Measurements data,
         const std::function<void(const Json&)>& progress)
      : document_(std::move(document)),
        free_(std::move(free)),
        data_(std::move(data)),
        progress_(progress),
        width_(data_.paths.size()) {
    const auto rows = static_cast<Eigen::Index>(data_.times.size());
    const Eigen::Map<const Eigen::MatrixXd> columns(data_.values.data(), width_, rows);
    for (Eigen::Index column = 0; column < columns.rows(); ++column) {
      const auto values = columns.row(column).array();
      const double spread = std::sqrt((values - values.mean()).square().mean());
      spreads_.push_back(spread > 1e-9 * std::abs(values.mean()) ? spread
                         : values.mean() != 0                    ? std::abs(values.mean())
                                                                 : 1);
    }
    noises_ = spreads_;
  }

  Json solve() {
    VectorXd start(free_.size());
    for (std::size_t i = 0; i < free_.size(); ++i) start[i] = free_[i].start();
    const std::size_t rows = data_.times.size();
    std::optional<LeastSquaresFit> fit = fitRows(rows, start);
    if (!fit) throw RunError("the machine cannot run with its starting values. " + lastFailure_);
    if (missOf(*fit) > kPoorFit) tryGrowing(start, *fit);
    const double miss = missOf(*fit);
    // Several columns count by their own noise, as far as the first fit shows it.
    if (width_ > 1) {
      const std::vector<double> rms = rmsOf(fit->residuals);
      double least = 1;
      for (std::size_t column = 0; column < width_; ++column)
        least = std::min(least, std::max(rms[column] / spreads_[column], 1e-7));
      for (std::size_t column = 0; column < width_; ++column)
        noises_[column] = std::max(rms[column], 1e-7 * spreads_[column]) / least;
      fit = fitRows(rows, fit->values);
    }
    return resultOf(*fit, miss);
  }

 private:
  Json documentWith(const VectorXd& values) const {
    Json document = document_;
    for (std::size_t i = 0; i < free_.size(); ++i) free_[i].write(values[i], document);
    return document;
  }

  std::optional<VectorXd> residualsOf(const VectorXd& values, std::size_t rows) {
    ++runs_;
    try {
      const std::shared_ptr<Machine::Run> run = startedRun(documentWith(values));
      std::vector<Reader> readers;
      readers.reserve(data_.paths.size());
      for (const std::string& path : data_.paths) readers.push_back(findInState(path, run->assembly()).output.read);
      VectorXd residuals(rows * width_);
      for (std::size_t i = 0; i < rows * width_; ++i) {
        if (i % width_ == 0) run->advanceTo(data_.times[i / width_]);
        if (run->simulation().evaluations() > mostWork_)
          throw RunError("it took over a hundred times the work of the first run");
        residuals[i] = (readers[i % width_](run->simulation().reading()) - data_.values[i]) / noises_[i % width_];
      }
      if (runs_ == 1) mostWork_ = kMostWorkShare * (run->simulation().evaluations() + 10'000);
      return residuals;
    } catch (const std::runtime_error& error) {
      ++failures_;
      lastFailure_ = error.what();
      return {};
    }
  }

  std::optional<LeastSquaresFit> fitRows(std::size_t rows, const VectorXd& start) {
    LeastSquaresProblem problem{[&](const VectorXd& values) { return residualsOf(values, rows); }};
    for (const FreeSetting& setting : free_) problem.ranges.push_back(setting.range());
    problem.afterStep = [&](const VectorXd& values, const VectorXd& residuals) {
      if (progress_)
        progress_({{"runs", runs_},
                   {"values", std::vector(values.begin(), values.end())},
                   {"rms", byPath(rmsOf(residuals))}});
    };
    return leastSquares(problem, start);
  }

  // A swinging signal has a false minimum wherever the simulation slips by a whole swing. The start of the data has
  // none, so the fit begins there and takes in more and more.
  void tryGrowing(VectorXd values, LeastSquaresFit& best) {
    const std::size_t all = data_.times.size();
    for (std::size_t rows = std::max(all / 128, 4 * free_.size() + 2); rows < all; rows *= 2) {
      if (const std::optional<LeastSquaresFit> part = fitRows(rows, values)) values = part->values;
    }
    if (const std::optional<LeastSquaresFit> whole = fitRows(all, values); whole && missOf(*whole) < missOf(best))
      best = *whole;
  }

  static double missOf(const LeastSquaresFit& fit) { return fit.residuals.norm() / std::sqrt(fit.residuals.size()); }

  std::vector<double> rmsOf(const VectorXd& residuals) const {
    const Eigen::Map<const Eigen::MatrixXd> columns(residuals.data(), width_, residuals.size() / width_);
    std::vector<double> rms;
    rms.reserve(width_);
    for (std::size_t column = 0; column < width_; ++column)
      rms.push_back(noises_[column] * columns.row(column).norm() / std::sqrt(columns.cols()));
    return rms;
  }

  Json byPath(const std::vector<double>& values) const {
    Json object = Json::object();
    for (std::size_t column = 0; column < width_; ++column) object[data_.paths[column]] = values[column];
    return object;
  }

  std::vector<std::string> warningsOf(const LeastSquaresFit& fit, const Uncertainty& uncertainty, double miss) const {
    std::vector<std::string> warnings = data_.warnings;
    for (const std::vector<int>& set : uncertainty.undecided) {
      std::vector<std::string> names;
      names.reserve(set.size());
      for (const int i : set) names.push_back(free_[i].path());
      warnings.push_back(set.size() == 1
                             ? "free: " + names[0] + " has no effect on these columns, so the data says nothing of it."
                             : "free: the data cannot tell " + listNames(names) +
                                   " apart. Fix one of them, or measure something else.");
    }
    std::vector<std::string> loose;
    for (std::size_t i = 0; i < free_.size(); ++i) {
      const Range& range = free_[i].range();
      if (fit.values[i] == range.least || fit.values[i] == range.most) {
        warnings.push_back("free: " + free_[i].path() +
                           " has ended on a bound of its range, so its error is only a guide.");
      } else if (std::isfinite(uncertainty.errors[i]) &&
                 uncertainty.errors[i] > std::max(std::abs(fit.values[i]), std::abs(free_[i].start()))) {
        loose.push_back(free_[i].path());
      }
    }
    if (!loose.empty())
      warnings.push_back("free: within its noise the data hardly decides " + listNames(loose) +
                         ", whose error is larger than the value.");
    if (!fit.hasConverged)
      warnings.emplace_back("free: the fit was still improving after 100 steps. Start it again from these values.");
    if (miss > 3 * kPoorFit) {
      warnings.push_back("data: the fit misses it by " + formatNumber(100 * miss, 2) +
                         " % of its spread. Unless that is noise, try other starting values, or free another setting.");
    }
    if (failures_ > 0)
      warnings.push_back("free: " + std::to_string(failures_) + " of " + std::to_string(runs_) +
                         " trials were passed over. The last: " + lastFailure_);
    return warnings;
  }

  Json resultOf(const LeastSquaresFit& fit, double miss) const {
    const Uncertainty uncertainty = uncertaintyOf(fit);
    Json fitted = Json::array();
    for (std::size_t i = 0; i < free_.size(); ++i) {
      const double error = uncertainty.errors[i];
      fitted.push_back({{"path", free_[i].path()},
                        {"value", fit.values[i]},
                        {"error", std::isfinite(error) ? Json(error) : Json()},
                        {"unit", free_[i].unit()}});
    }
    return {{"fitted", fitted},
            {"rms", byPath(rmsOf(fit.residuals))},
            {"warnings", warningsOf(fit, uncertainty, miss)},
            {"document", documentWith(fit.values)}};
  }

  Json document_;
  std::vector<FreeSetting> free_;
  Measurements data_;
  const std::function<void(const Json&)>& progress_;
  std::size_t width_;
  // By column. A residual is counted in its column's noise, which is its spread until more is known.
  std::vector<double> spreads_;
  std::vector<double> noises_;
  std::size_t runs_ = 0;
  std::size_t failures_ = 0;
  std::size_t mostWork_ = std::numeric_limits<std::size_t>::max();
  std::string lastFailure_;
};

}  // namespace

Json fit(const Json& source, std::string_view data, const Json& options,
         const std::function<void(const Json&)>& progress) {
  const Scope scope;
  const Fields fields(options, "", fitOptions(), scope);
  const std::vector<std::string> paths = readPaths(fields, "free");
  if (paths.size() > kMostFree) fields.refuse("free", "a fit takes up to " + std::to_string(kMostFree) + " values.");
  const Json& columns = fields.value("columns");
  if (!columns.is_object() || !std::ranges::all_of(columns, &Json::is_string))
    fields.refuse("columns",
                  quote(columns) + R"( is not an object of paths by heading, such as {"Speed": "wheel.speed"}.)");
  Json document = documentFrom(source);
  const std::shared_ptr<Machine::Run> run = startedRun(document);
  const Json report = reportOf(run->assembly(), run->simulation().reading());
  std::vector<FreeSetting> free;
  free.reserve(paths.size());
  for (const std::string& path : paths) free.emplace_back(path, document, report, run->assembly());
  Measurements measured = readMeasurements(data, columns, run->assembly());
  if (measured.values.size() <= free.size())
    refuse("data", "it has " + std::to_string(measured.values.size()) +
                       " measured values, and a fit needs more than it has free ones.");
  return Fitter(std::move(document), std::move(free), std::move(measured), progress).solve();
}

}  // namespace wheelwork
