#include "base/log.hpp"

#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/spdlog.h>

namespace fifteen {

void start_log(const std::filesystem::path& folder) {
    constexpr std::size_t most_bytes = 1 << 20;
    try {
        const auto logger = spdlog::rotating_logger_mt("app", (folder / "fifteen-coach.log").string(), most_bytes, 1);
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
