#pragma once

#include <filesystem>
#include <variant>

#include "base/jobs.hpp"
#include "notation/read.hpp"

namespace fifteen::analyse {

/// Opens the text box, to type or paste into.
struct Write {};
struct Edit {
    std::string text;
};
/// Takes the text at once if all of it reads; otherwise shows it in the box, with what is wrong or was passed over.
struct Paste {
    std::string text;
};
struct SetOptions {
    notation::ReadOptions options;
};
struct Accept {};
/// Opens the list of files, where it was last.
struct Browse {};
/// Lists a folder, or reads a file. A relative path starts from the listed folder; before there is one, an
/// empty path is the user's downloads.
struct Open {
    std::filesystem::path path;
};
struct Close {};

using ImportCommand = std::variant<Write, Edit, Paste, SetOptions, Accept, Browse, Open, Close>;

struct FolderListing {
    enum class Kind { Folder, File };
    struct Entry {
        Kind kind{};
        std::filesystem::path name;
    };

    std::filesystem::path folder;
    /// Folders first, each kind by name, without the hidden ones.
    std::vector<Entry> entries;
};

/// Gets a board or a game from typed text, the clipboard or a file. All reading is done in the background.
class Importer {
public:
    enum class Panel { None, Text, Files };

    explicit Importer(Jobs& jobs) : jobs_(&jobs) {}

    void apply(const ImportCommand& command);
    /// The game that was accepted, once.
    [[nodiscard]] std::optional<Game> update();

    [[nodiscard]] Panel panel() const { return panel_; }
    /// Empty where the input is too long to edit, or is no text.
    [[nodiscard]] const std::string& text() const { return text_; }
    /// The input is kept whole, and read as any other, but only its beginning is shown.
    [[nodiscard]] bool too_long_to_edit() const;
    [[nodiscard]] std::string beginning() const;
    /// The name of the file that the text came from, if it did.
    [[nodiscard]] const std::string& file_name() const { return file_name_; }
    [[nodiscard]] const notation::ReadOptions& options() const { return options_; }
    /// What the text reads as; nothing while there is none.
    [[nodiscard]] const std::optional<notation::Read<notation::Reading>>& reading() const { return reading_; }
    [[nodiscard]] const FolderListing& listing() const { return listing_; }
    /// Why the path that was last opened from the list could not be.
    [[nodiscard]] const std::optional<notation::ReadError>& file_fault() const { return file_fault_; }

private:
    using Bytes = std::shared_ptr<const std::string>;
    struct Reading {
        Bytes bytes;
        /// Set where the box has yet to show it.
        std::optional<std::string> text;
        notation::Read<notation::Reading> game;
    };
    using Opened = std::variant<FolderListing, Reading, notation::ReadError>;
    /// What becomes of a game once it is read.
    enum class Then { Show, AcceptIfPlain, Accept };

    static Reading read(const Bytes& bytes, const notation::ReadOptions& options);
    static Opened open(const std::filesystem::path& path, const notation::ReadOptions& options,
                       const std::stop_token& stop);
    void read_again(Then then);

    Jobs* jobs_;
    Panel panel_ = Panel::None;
    Bytes bytes_ = std::make_shared<const std::string>();
    std::string text_;
    std::string file_name_;
    notation::ReadOptions options_;
    std::optional<notation::Read<notation::Reading>> reading_;
    FolderListing listing_;
    std::optional<notation::ReadError> file_fault_;
    Then then_ = Then::Show;
    Job<Opened> job_;
};

}  // namespace fifteen::analyse
