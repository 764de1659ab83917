#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <stdexcept>

#include "hosts/cli/record.hpp"
#include "hosts/cli/run.hpp"
#include "i18n/words.hpp"

namespace fifteen::optimal {
class Solver;
struct TableStatus;
}  // namespace fifteen::optimal

namespace fifteen::cli {

/// In rising order, as a batch exits with its highest.
enum class Exit { Done = 0, Failed = 1, BadInput = 2 };

/// Ends the subcommand, or one line of a batch, as bad input. The message is already in the user's language.
struct Refusal : std::runtime_error {
    explicit Refusal(const std::string& message, std::string_view stable_kind = "usage")
        : std::runtime_error(message), kind(stable_kind) {}

    std::string_view kind;
};

/// `{"--seed", "S", help}`; a switch has no value's name, and a positional argument no dashes: `{"INPUT", "", help}`.
struct Parameter {
    enum class Need { Optional, Required };

    std::string_view name;
    std::string_view value;
    Message<> help;
    Need need = Need::Optional;
};

/// Parameters that several subcommands take. `--json`, `--lang` and `--help` come with every one.
namespace parameter {
extern const Parameter level, seed, count, size, threads, small_tables;
}

/// One run of a subcommand: what it was given, and where its answers go.
class Call {
public:
    using Values = std::map<std::string, std::string, std::less<>>;

    Call(Values values, const Streams& streams, const OpenApp& open_app, Language language);
    ~Call();
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;

    [[nodiscard]] const Words& words() const { return words_; }
    [[nodiscard]] bool json() const { return has("--json"); }

    /// By a parameter's name. Each gives nothing if it was left out, and throws a Refusal if its value is wrong.
    [[nodiscard]] bool has(std::string_view name) const { return values_.contains(name); }
    [[nodiscard]] std::optional<std::string> value(std::string_view name) const;
    [[nodiscard]] std::optional<int> number(std::string_view name, int least, int most) const;
    template <class Enum, std::size_t N>
    [[nodiscard]] std::optional<Enum> choice(std::string_view name, const Names<Enum, N>& names) const {
        return has(name) ? std::optional(static_cast<Enum>(position_among(name, names.names))) : std::nullopt;
    }
    [[nodiscard]] std::optional<Language> chosen_language() const;
    [[nodiscard]] std::optional<Seed> seed() const;
    [[nodiscard]] std::optional<Size> size() const;
    [[nodiscard]] std::optional<int> threads() const;

    /// On the user's cache. It obeys `--small-tables`, shows a build's progress, and lets a build end before we exit.
    [[nodiscard]] optimal::Solver& solver();
    /// Waits for the large tables; warns if they cannot be had or kept.
    optimal::TableStatus wait_for_tables();
    void finish_tables();

    /// These are for any thread. A line goes out at once; `print` returns false when the output takes no more.
    bool print(std::string_view line);
    bool print(const Record& record) { return print(record.line()); }
    void warn(std::string_view line);
    /// A bar for a share from 0 to 1, on a terminal only. The next line printed replaces it.
    void progress(std::string_view label, double share);
    void end_progress();

    /// Whether the output failed only because its reader has had enough, as `head` does.
    [[nodiscard]] bool reader_left() const { return reader_left_; }
    [[nodiscard]] std::istream& in() const { return streams_.in; }
    [[nodiscard]] int open_app(const std::optional<Game>& game) const;

private:
    [[nodiscard]] std::size_t position_among(std::string_view name, std::span<const std::string_view> names) const;
    void clear_bar();

    Values values_;
    Streams streams_;
    const OpenApp* open_app_;
    Words words_;
    std::mutex output_;
    std::string bar_;
    bool reader_left_ = false;
    std::once_flag solver_made_;
    std::once_flag tables_warned_;
    std::unique_ptr<optimal::Solver> solver_;
};

/// To add a subcommand, define a function that returns one, declare it below and list it in commands.cpp.
struct Command {
    std::string_view name;
    Message<> summary;
    std::vector<Parameter> parameters;
    Exit (*run)(Call&);
};

[[nodiscard]] std::vector<Command> commands();

Command open_command();
Command check_command();
Command solve_command();
Command hint_command();
Command review_command();
Command deal_command();
Command study_command();
Command lessons_check_command();
Command tables_command();
Command bench_command();

/// Rows of cells as aligned columns, two spaces apart, with no line end after the last.
[[nodiscard]] std::string columns(const std::vector<std::vector<std::string>>& rows);

}  // namespace fifteen::cli
