#include "base/log.hpp"

#include <spdlog/async.h>
#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/spdlog.h>

#include <system_error>

namespace fifteen {
namespace {

std::shared_ptr<spdlog::logger> file_logger(const spdlog::filename_t& file) {
    constexpr std::size_t most_bytes = 1 << 20;
    constexpr std::size_t most_queued = 256;
    try {
        spdlog::init_thread_pool(most_queued, 1);
    } catch (const std::system_error&) {
        // With no thread to spare, whoever logs writes.
        return spdlog::rotating_logger_mt("app", file, most_bytes, 1);
    }
    return spdlog::rotating_logger_mt<spdlog::async_factory>("app", file, most_bytes, 1);
}

}  // namespace

void start_log(const std::filesystem::path& folder) {
    try {
        const auto logger = file_logger((folder / "fifteen-coach.log").native());
        logger->set_level(spdlog::level::debug);
        logger->flush_on(spdlog::level::debug);
        spdlog::set_default_logger(logger);
    } catch (const spdlog::spdlog_ex& error) {
        log_fault(error.what());
    }
}

void log_event(std::string_view text) { spdlog::debug("{}", text); }

void log_fault(std::string_view text) { spdlog::error("{}", text); }

}  // namespace fifteen
