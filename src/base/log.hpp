#pragma once

#include <filesystem>
#include <string_view>

/// spdlog is slow to compile, so only log.cpp includes it. Any thread may log, and none waits for the disk.
namespace fifteen {

/// Until this is called, or if the folder cannot be written, only faults are logged, to the terminal.
void start_log(const std::filesystem::path& folder);
void log_event(std::string_view text);
void log_fault(std::string_view text);

}  // namespace fifteen
