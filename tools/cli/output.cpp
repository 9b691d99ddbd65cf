#include "output.hpp"

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <iostream>
#include <random>

#include "wheelwork/error.hpp"

#ifndef _WIN32
#include <fcntl.h>
#include <unistd.h>
#endif

namespace wheelwork::cli {
namespace {

namespace fs = std::filesystem;

std::atomic<const char*> openDraft = nullptr;

#ifdef _WIN32
void removeDraftOnSignals() {}
bool reachDisk(const std::string& /*path*/) { return true; }
#else
extern "C" void removeDraftAndDie(int signal) {
  if (const char* draft = openDraft.load()) unlink(draft);
  std::signal(signal, SIG_DFL);
  raise(signal);
}

void removeDraftOnSignals() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGXCPU}) {
    // One that nohup ignores stays ignored.
    if (std::signal(signal, removeDraftAndDie) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
  // A limit on a file's size then shows as a failed write.
  std::signal(SIGXFSZ, SIG_IGN);
}

// Or else a power cut could leave the name on an empty file. Network disks report being full only here.
bool reachDisk(const std::string& path) {
  const int file = open(path.c_str(), O_WRONLY);
  const bool done = file >= 0 && (fsync(file) == 0 || errno == EINVAL);
  if (file >= 0) close(file);
  return done;
}
#endif

}  // namespace

bool isStandardOutput(const std::string& path) { return path == "-" || path == "/dev/stdout"; }

Output::Output(const std::string& path) : name_(path), path_(path) {
  if (isStandardOutput(path)) {
    name_ = "standard output";
    stream_ = &std::cout;
    return;
  }
  const auto refuse = [&] { throw InputError(path + ": it cannot be written: " + std::strerror(errno)); };
  if (path.empty()) throw InputError("the output file has no name.");
  std::error_code missing;
  const bool replaces = fs::is_regular_file(path_, missing);
  if (replaces) {
    path_ = fs::canonical(path_);
    // Renaming would pass over a file's write protection.
    if (!std::ofstream(path_, std::ios::app)) refuse();
  }
  if (replaces || !fs::exists(path_, missing)) {
    draft_ = path_.string() + "." + std::to_string(std::random_device()()) + ".part";
    openDraft = draft_.c_str();
    removeDraftOnSignals();
  }
  file_.open(draft_.empty() ? path_ : fs::path(draft_), std::ios::binary);
  if (!file_) {
    openDraft = nullptr;
    refuse();
  }
  if (replaces) fs::permissions(draft_, fs::status(path_, missing).permissions(), missing);
}

Output::~Output() {
  file_.close();
  std::error_code gone;
  if (!draft_.empty()) fs::remove(draft_, gone);
  openDraft = nullptr;
}

void Output::fail() const { throw RunError(name_ + ": it cannot be written: " + std::strerror(errno)); }

void Output::write(std::string_view bytes) {
  if (!(*stream_ << bytes)) fail();
}

void Output::commit() {
  if (!stream_->flush()) fail();
  if (draft_.empty()) return;
  file_.close();
  if (!file_ || !reachDisk(draft_)) fail();
  fs::rename(draft_, path_);
}

}  // namespace wheelwork::cli
