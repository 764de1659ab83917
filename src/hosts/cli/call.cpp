#include "hosts/cli/call.hpp"

#include <algorithm>
#include <cerrno>
#include <ostream>

#include "common/words/notation_words.hpp"
#include "engine/optimal/solver.hpp"

namespace fifteen::cli {

Refusal read_refusal(const Words& words, const notation::ReadError& error, std::string_view source) {
    std::string message = describe(words, error, Audience::CommandLine);
    if (!source.empty()) message = notation::printable(source) + ": " + message;
    return Refusal(message, notation::fault_names[error.fault]);
}

Call::Call(Options options, const Streams& streams, const OpenApp& open_app)
    : options_(std::move(options)), streams_(streams), open_app_(&open_app), words_(options_.words()) {}

Call::~Call() {
    solver_.reset();
    end_progress();
}

optimal::Solver& Call::solver() {
    std::call_once(solver_made_, [&] {
        const auto show = [this](const optimal::TableStatus& status) {
            if (status.state == optimal::TableState::Building)
                return progress(words_(MSG("Building the large tables, once")), status.progress);
            if (status.state == optimal::TableState::Waiting)
                return progress(words_(MSG("Another process is building the tables")), status.progress);
            end_progress();
        };
        solver_ = std::make_unique<optimal::Solver>(optimal::SolverConfig{
            .cache_folder = user_folder(UserFolder::Cache),
            .policy = options_.small_tables ? optimal::TablePolicy::SmallOnly : optimal::TablePolicy::Large,
            .on_change = show});
    });
    return *solver_;
}

optimal::TableStatus Call::wait_for_tables(Size size) {
    const auto kind = optimal::tables_serving(size);
    if (!kind) return {};
    auto status = solver().wait_for_tables({}, *kind);
    if (status.state != optimal::TableState::NoMemory && !status.not_saved) return status;
    std::call_once(tables_warned_, [&] {
        if (status.state == optimal::TableState::NoMemory)
            warn(
                *kind == optimal::TableKind::Five
                    ? words_(MSG(
                          "There is too little memory for the 5×5 tables. Without them, paths on large boards are longer."))
                    : words_(MSG("There is too little memory for the large tables. The small ones give the same "
                                 "lengths, more slowly.")));
        if (status.not_saved)
            warn(words_(MSG("The large tables could not be saved to {0} ({1}), so they will be built again next time."),
                        notation::printable(status.not_saved->path.string()), status.not_saved->cause.message()));
    });
    return status;
}

void Call::finish_tables() {
    if (!solver_) return;
    // Otherwise every hard board would begin the build anew.
    for (const optimal::TableKind kind : optimal::table_kinds) {
        const auto state = solver_->table_status(kind).state;
        if (state != optimal::TableState::Absent && state != optimal::TableState::Waiting)
            wait_for_tables(optimal::size_of(kind));
    }
}

void Call::clear_bar() {
    if (!bar_.empty()) streams_.err << '\r' << std::string(shown_width(bar_), ' ') << '\r' << std::flush;
    bar_.clear();
}

bool Call::print(std::string_view line) {
    const std::scoped_lock lock(output_);
    clear_bar();
    if (!streams_.out) return false;
    errno = 0;
    if (streams_.out << line << '\n' << std::flush) return true;
    reader_left_ = errno == EPIPE;
    return false;
}

void Call::warn(std::string_view line) {
    const std::scoped_lock lock(output_);
    clear_bar();
    streams_.err << line << '\n' << std::flush;
}

void Call::progress(std::string_view label, double share) {
    if (!streams_.terminal) return;
    constexpr int length = 25;
    const int percent = std::clamp(static_cast<int>(share * 100), 0, 100);
    const int filled = percent * length / 100;
    const std::string bar = std::string(label) + " [" + std::string(filled, '#') + std::string(length - filled, '.') +
                            "] " + std::to_string(percent) + '%';
    const std::scoped_lock lock(output_);
    if (bar == bar_) return;
    if (shown_width(bar) < shown_width(bar_)) clear_bar();
    bar_ = bar;
    streams_.err << '\r' << bar_ << std::flush;
}

void Call::end_progress() {
    const std::scoped_lock lock(output_);
    clear_bar();
}

std::string Call::read_file(const std::string& name) const {
    return value_or_refuse(words_, name == "-" ? notation::read_bytes(in(), name) : notation::read_bytes(name));
}

int Call::open_app(const std::optional<Game>& game, const std::optional<std::string>& lesson_file) const {
    return (*open_app_)({game, options_.language, lesson_file});
}

}  // namespace fifteen::cli
