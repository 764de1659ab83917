#include "features/analyse/importer.hpp"

#include <algorithm>

#include "platform/system.hpp"

namespace fifteen::analyse {
namespace {

/// A text box lays all its text out in every frame.
constexpr std::size_t longest_editable_text = 50'000;

notation::Read<FolderListing> list_folder(const std::filesystem::path& folder, const std::stop_token& stop) {
    FolderListing listing{folder};
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end;
         !error && entry != end && !stop.stop_requested(); entry.increment(error)) {
        std::error_code ignored;
        const std::filesystem::path name = entry->path().filename();
        if (name.string().starts_with('.')) continue;
        if (entry->is_directory(ignored)) listing.entries.push_back({FolderListing::Kind::Folder, name});
        if (entry->is_regular_file(ignored)) listing.entries.push_back({FolderListing::Kind::File, name});
    }
    if (error)
        return notation::ReadError{.fault = notation::Fault::Unreadable, .text = notation::printable(folder.string())};
    const auto folded = [](char c) { return std::tolower(static_cast<unsigned char>(c)); };
    std::ranges::sort(listing.entries, [&](const FolderListing::Entry& a, const FolderListing::Entry& b) {
        if (a.kind != b.kind) return a.kind < b.kind;
        return std::ranges::lexicographical_compare(a.name.string(), b.name.string(), {}, folded, folded);
    });
    return listing;
}

}  // namespace

Importer::Reading Importer::read(const Bytes& bytes, const notation::ReadOptions& options) {
    const auto text = notation::decode(bytes->size() <= longest_editable_text ? std::string_view(*bytes) : "");
    return {bytes, text ? *text : "", notation::read_game(*bytes, options)};
}

Importer::Opened Importer::open(const std::filesystem::path& path, const notation::ReadOptions& options,
                                const std::stop_token& stop) {
    std::error_code ignored;
    const auto status = std::filesystem::status(path, ignored);
    if (std::filesystem::is_directory(status)) {
        auto listing = list_folder(std::filesystem::weakly_canonical(path, ignored), stop);
        return listing ? Opened(std::move(*listing)) : listing.error();
    }
    // Reading a pipe or a device could wait for ever, and the window with it as it closes.
    if (std::filesystem::is_other(status)) return notation::ReadError{.fault = notation::Fault::NotText};
    auto bytes = notation::read_bytes(path);
    if (!bytes) return bytes.error();
    return read(std::make_shared<const std::string>(std::move(*bytes)), options);
}

bool Importer::too_long_to_edit() const { return bytes_->size() > longest_editable_text; }

std::string Importer::beginning() const {
    std::string text = bytes_->substr(0, 200);
    while (!text.empty() && static_cast<unsigned char>(text.back()) >= 0x80) text.pop_back();  // half a character
    std::ranges::replace_if(text, [](char c) { return c >= 0 && c < ' '; }, ' ');
    return notation::printable(text) + "…";
}

void Importer::read_again(Then then) {
    then_ = then;
    job_ = jobs_->start([bytes = bytes_, options = options_](const std::stop_token&) -> Opened {
        return Reading{bytes, std::nullopt, notation::read_game(*bytes, options)};
    });
}

void Importer::apply(const ImportCommand& command) {
    const auto begin_anew = [&] {
        options_ = {.letters = options_.letters};
        file_name_.clear();
        then_ = Then::AcceptIfPlain;
    };
    std::visit(Overloaded{
                   [&](const Write&) { panel_ = Panel::Text; },
                   [&](const Edit& edit) {
                       bytes_ = std::make_shared<const std::string>(edit.text);
                       text_ = edit.text.size() <= longest_editable_text ? edit.text : "";
                       options_ = {.letters = options_.letters};
                       read_again(Then::Show);
                   },
                   [&](const Paste& paste) {
                       begin_anew();
                       job_ =
                           jobs_->start([bytes = std::make_shared<const std::string>(paste.text), options = options_](
                                            const std::stop_token&) -> Opened { return read(bytes, options); });
                   },
                   [&](const SetOptions& set) {
                       options_ = set.options;
                       read_again(Then::Show);
                   },
                   [&](const Accept&) { read_again(Then::Accept); },
                   [&](const Browse&) {
                       panel_ = Panel::Files;
                       apply(Open{listing_.folder});
                   },
                   [&](const Open& chosen) {
                       begin_anew();
                       file_fault_.reset();
                       file_name_ = notation::printable(chosen.path.filename().string());
                       job_ = jobs_->start(
                           [path = listing_.folder / chosen.path, options = options_](const std::stop_token& stop) {
                               return open(path.empty() ? downloads_folder() : path, options, stop);
                           });
                   },
                   [&](const Close&) {
                       job_.cancel();
                       panel_ = Panel::None;
                   },
               },
               command);
}

std::optional<Game> Importer::update() {
    auto opened = job_.take();
    if (!opened) return std::nullopt;
    if (auto* reading = std::get_if<Reading>(&*opened)) {
        bytes_ = reading->bytes;
        if (reading->text) text_ = std::move(*reading->text);
        if (reading->game &&
            (then_ == Then::Accept || (then_ == Then::AcceptIfPlain && reading->game->remarks.empty()))) {
            apply(Close{});
            bytes_ = std::make_shared<const std::string>();
            text_.clear();
            file_name_.clear();
            reading_.reset();
            return std::move(reading->game->game);
        }
        panel_ = Panel::Text;
        reading_ = std::move(reading->game);
        if (then_ == Then::Show && bytes_->empty()) reading_.reset();
        return std::nullopt;
    }
    panel_ = Panel::Files;
    file_name_.clear();
    if (auto* listing = std::get_if<FolderListing>(&*opened)) listing_ = std::move(*listing);
    if (auto* fault = std::get_if<notation::ReadError>(&*opened)) file_fault_ = std::move(*fault);
    return std::nullopt;
}

}  // namespace fifteen::analyse
