#include "hosts/cli/command.hpp"

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <limits>
#include <ostream>

#include "common/words/notation_words.hpp"
#include "engine/optimal/solver.hpp"
#include "notation/read.hpp"

namespace fifteen::cli {
namespace {

template <class Number>
Number number_within(const Call& call, std::string_view name, Number least, Number most) {
    const std::string given = *call.value(name);
    Number read{};
    const auto [end, error] = std::from_chars(given.data(), given.data() + given.size(), read);
    if (error != std::errc{} || end != given.data() + given.size() || read < least || read > most)
        throw Refusal(call.words()(MSG("{0} takes a whole number from {1} to {2}, not “{3}”."), name,
                                   std::to_string(least), std::to_string(most), notation::printable(given)));
    return read;
}

std::size_t shown_width(std::string_view utf8) {
    return std::ranges::count_if(utf8, [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) != 0x80; });
}

}  // namespace

namespace parameter {
constexpr Parameter level{"--level", "L", MSG("easy, hard, expert or master"), Parameter::Need::Required};
constexpr Parameter seed{"--seed", "S", MSG("A number that gives the same deals everywhere")};
constexpr Parameter count{"--count", "N", MSG("How many deals")};
constexpr Parameter size{"--size", "WxH", MSG("The board's width and height, such as 5x3")};
constexpr Parameter threads{"--threads", "N", MSG("How many threads to use")};
constexpr Parameter small_tables{"--small-tables", "", MSG("Neither build nor load the large tables")};
}  // namespace parameter

Call::Call(Values values, const Streams& streams, const OpenApp& open_app, Language language)
    : values_(std::move(values)), streams_(streams), open_app_(&open_app), words_(language) {}

Call::~Call() {
    solver_.reset();
    end_progress();
}

std::optional<std::string> Call::value(std::string_view name) const {
    const auto found = values_.find(name);
    return found == values_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<int> Call::number(std::string_view name, int least, int most) const {
    return has(name) ? std::optional(number_within(*this, name, least, most)) : std::nullopt;
}

std::optional<Seed> Call::seed() const {
    if (!has("--seed")) return std::nullopt;
    return Seed{number_within<std::uint64_t>(*this, "--seed", 0, std::numeric_limits<std::uint64_t>::max())};
}

std::optional<Size> Call::size() const {
    if (!has("--size")) return std::nullopt;
    const auto read = notation::read_size(*value("--size"));
    if (read) return *read;
    throw Refusal("--size: " + describe(words_, read.error(), Audience::CommandLine),
                  notation::fault_names[read.error().fault]);
}

std::optional<int> Call::threads() const { return number("--threads", 1, 256); }

std::size_t Call::position_among(std::string_view name, std::span<const std::string_view> names) const {
    const std::string given = *value(name);
    const auto found = std::ranges::find(names, given);
    if (found != names.end()) return found - names.begin();
    std::string all;
    for (const std::string_view one : names) all.append(all.empty() ? "" : ", ").append(one);
    throw Refusal(words_(MSG("{0} takes one of {1}, not “{2}”."), name, all, notation::printable(given)));
}

std::optional<Language> Call::chosen_language() const {
    return has("--lang") ? std::optional(Language::all()[position_among("--lang", Language::codes())]) : std::nullopt;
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
            .policy = has("--small-tables") ? optimal::TablePolicy::SmallOnly : optimal::TablePolicy::Large,
            .on_change = show});
    });
    return *solver_;
}

optimal::TableStatus Call::wait_for_tables() {
    auto status = solver().wait_for_tables();
    std::call_once(tables_warned_, [&] {
        if (status.state == optimal::TableState::NoMemory)
            warn(
                words_(MSG("There is too little memory for the large tables. The small ones give the same "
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
    const auto state = solver_->table_status().state;
    if (state != optimal::TableState::Absent && state != optimal::TableState::Waiting) wait_for_tables();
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

int Call::open_app(const std::optional<Game>& game) const { return (*open_app_)({game, chosen_language()}); }

std::string columns(const std::vector<std::vector<std::string>>& rows) {
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t i = 0; i + 1 < row.size(); ++i) widths[i] = std::max(widths[i], shown_width(row[i]));
    }
    std::string table;
    for (const auto& row : rows) {
        if (&row != &rows.front()) table += '\n';
        for (std::size_t i = 0; i < row.size(); ++i)
            table.append(row[i]).append(i + 1 < row.size() ? widths[i] + 2 - shown_width(row[i]) : 0, ' ');
    }
    return table;
}

}  // namespace fifteen::cli
