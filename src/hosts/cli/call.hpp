#pragma once

#include <memory>
#include <mutex>
#include <stdexcept>

#include "hosts/cli/options.hpp"
#include "hosts/cli/output.hpp"
#include "hosts/cli/run.hpp"
#include "notation/read.hpp"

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

    [[nodiscard]] Json record() const { return {{"error", what()}, {"kind", kind}}; }

    std::string_view kind;
};

/// `source` is the file or the option that was read.
[[nodiscard]] Refusal read_refusal(const Words& words, const notation::ReadError& error, std::string_view source = {});

template <class T>
T value_or_refuse(const Words& words, notation::Read<T> read, std::string_view source = {}) {
    if (!read) throw read_refusal(words, read.error(), source);
    return std::move(*read);
}

/// One run of a subcommand: what it was given, and where its answers go.
class Call {
public:
    Call(Options options, const Streams& streams, const OpenApp& open_app);
    ~Call();

    [[nodiscard]] const Words& words() const { return words_; }
    [[nodiscard]] const Options& options() const { return options_; }
    [[nodiscard]] bool json() const { return options_.json; }
    [[nodiscard]] std::optional<int> threads() const { return options_.threads; }

    /// Made on first use, on the user's cache folder. It obeys `--small-tables` and shows a table build's progress.
    [[nodiscard]] optimal::Solver& solver();
    /// Waits for the large tables that serve this size; warns if they cannot be had or kept.
    optimal::TableStatus wait_for_tables(Size size = classic_size);
    /// Lets a build that has begun end before the program does.
    void finish_tables();

    /// These are for any thread. A line goes out at once; `print` returns false when the output takes no more.
    bool print(std::string_view line);
    void warn(std::string_view line);
    /// A bar for a share from 0 to 1, on a terminal only. The next line printed replaces it.
    void progress(std::string_view label, double share);
    void end_progress();

    /// Whether the output failed only because its reader has had enough, as `head` does.
    [[nodiscard]] bool reader_left() const { return reader_left_; }
    [[nodiscard]] std::istream& in() const { return streams_.in; }
    /// All its bytes, or a Refusal. `-` is the standard input.
    [[nodiscard]] std::string read_file(const std::string& name) const;
    [[nodiscard]] int open_app(const std::optional<Game>& game,
                               const std::optional<std::string>& lesson_file = {}) const;

private:
    void clear_bar();

    Options options_;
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

}  // namespace fifteen::cli
