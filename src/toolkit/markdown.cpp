#include <md4c.h>

#include "i18n/glyphs.hpp"
#include "toolkit/widgets.hpp"

namespace fifteen {
namespace {

/// Text of one style, with no space inside. A piece that `follows_space` may start a new line.
struct ProsePiece {
    std::string text;
    Font font;
    Colour colour;
    bool follows_space;
};

/// Lays out md4c's stream of blocks and spans as it comes.
class ProseWriter {
public:
    ProseWriter(Canvas& canvas, Rect area) : canvas_(canvas), area_(area), y_(area.y) {}

    [[nodiscard]] float height() const { return y_ - area_.y; }

    void enter(MD_BLOCKTYPE block, void* detail) {
        flush();
        if (block == MD_BLOCK_H) heading_ = true;
        if (block == MD_BLOCK_TABLE) {
            table_ = {.area = area_,
                      .columns = static_cast<int>(static_cast<MD_BLOCK_TABLE_DETAIL*>(detail)->col_count)};
            if (y_ > area_.y) y_ += gap_;
        }
        if (block == MD_BLOCK_TR) table_ = {table_.area, table_.columns, 0, y_, y_};
        if (block == MD_BLOCK_TH) ++strong_;
        if (block == MD_BLOCK_TH || block == MD_BLOCK_TD) {
            y_ = table_.row_top + cell_padding;
            area_ = table_.area.column(table_.column++, table_.columns, 10);
            gap_ = 0;
        }
        if (block == MD_BLOCK_UL) lists_.emplace_back();
        if (block == MD_BLOCK_OL) lists_.emplace_back(static_cast<MD_BLOCK_OL_DETAIL*>(detail)->start);
        if (block == MD_BLOCK_LI) marker_ = lists_.back() ? std::to_string((*lists_.back())++) + "." : "•";
    }

    void leave(MD_BLOCKTYPE block) {
        flush();
        heading_ = false;
        if (block == MD_BLOCK_TH) --strong_;
        if (block == MD_BLOCK_TH || block == MD_BLOCK_TD) table_.row_bottom = std::max(table_.row_bottom, y_);
        if (block == MD_BLOCK_TR) {
            area_ = table_.area;
            y_ = table_.row_bottom + cell_padding;
            canvas_.fill({area_.x, y_ - 1, area_.w, 1}, canvas_.colours.raised, 0);
        }
        if (block == MD_BLOCK_UL || block == MD_BLOCK_OL) lists_.pop_back();
        gap_ = lists_.empty() && block != MD_BLOCK_H ? 14 : 5;
    }

    void span(MD_SPANTYPE kind, int change) {
        if (kind == MD_SPAN_STRONG || kind == MD_SPAN_CODE) strong_ += change;
        if (kind == MD_SPAN_EM || kind == MD_SPAN_A) stressed_ += change;
    }

    void add(MD_TEXTTYPE kind, std::string_view text) {
        if (kind == MD_TEXT_BR) return flush();
        const std::string meant = kind == MD_TEXT_ENTITY ? entity_text(text) : "";
        if (kind == MD_TEXT_ENTITY) text = meant;
        const Font font = heading_ ? Font::Heading : (strong_ > 0 ? Font::Strong : Font::Body);
        const Colour colour = stressed_ > 0 ? canvas_.colours.accent_text : canvas_.colours.text;
        while (!text.empty()) {
            const std::size_t length = std::min(text.size(), text.find_first_of(" \n\t"));
            if (length > 0) pieces_.push_back({std::string(text.substr(0, length)), font, colour, spaced_});
            // A dash never starts a line.
            if (length > 0 && spaced_ && text.substr(0, length) == "—")
                pieces_.back() = {"\u00a0—", font, colour, false};
            spaced_ = length < text.size();
            text.remove_prefix(std::min(text.size(), length + 1));
        }
    }

private:
    static constexpr float cell_padding = 4;
    /// Its columns are equally wide, and each cell is laid out as a paragraph of its own.
    struct OpenTable {
        Rect area{};
        int columns = 1;
        int column = 0;
        float row_top = 0;
        float row_bottom = 0;
    };

    [[nodiscard]] float word_width(std::size_t first) const {
        float total = 0;
        for (std::size_t i = first; i < pieces_.size() && (i == first || !pieces_[i].follows_space); ++i)
            total += canvas_.width(pieces_[i].text, pieces_[i].font);
        return total;
    }

    void flush() {
        if (pieces_.empty()) return;
        const float line = canvas_.line_height(heading_ ? Font::Heading : Font::Body);
        const float left = area_.x + std::min(24 * static_cast<float>(lists_.size()), area_.w / 2);
        const float space = canvas_.width(" ", Font::Body);
        if (y_ > area_.y) y_ += gap_;
        canvas_.text({left - 30, y_, 24, line}, marker_, Font::Body, canvas_.colours.muted, Align::Right);
        std::string whole;
        std::vector<std::size_t> offsets;
        for (const ProsePiece& piece : pieces_) {
            if (piece.follows_space) whole += ' ';
            offsets.push_back(whole.size());
            whole += piece.text;
        }
        const std::vector<Annotation> marked = canvas_.annotations(whole);
        float x = left;
        for (std::size_t i = 0; i < pieces_.size(); ++i) {
            const ProsePiece& piece = pieces_[i];
            if (i > 0 && piece.follows_space) x += space;
            if (x > left && piece.follows_space && x + word_width(i) > area_.right()) {
                x = left;
                y_ += line;
            }
            const Rect place{x, y_, area_.right() - x, line};
            x += canvas_.text(place, piece.text, piece.font, piece.colour);
            canvas_.mark_annotations(place, piece.text, offsets[i], piece.font, piece.colour, marked);
        }
        y_ += line;
        gap_ = 0;
        marker_.clear();
        pieces_.clear();
    }

    Canvas& canvas_;
    Rect area_;
    float y_;
    float gap_ = 0;
    std::vector<ProsePiece> pieces_;
    /// The next number of each open list; none for bullets.
    std::vector<std::optional<unsigned>> lists_;
    OpenTable table_{};
    std::string marker_;
    int strong_ = 0;
    int stressed_ = 0;
    bool heading_ = false;
    bool spaced_ = false;
};

}  // namespace

float markdown(Canvas& canvas, Rect area, std::string_view source) {
    if (source.empty()) return 0;
    MD_PARSER parser{};
    parser.flags = MD_FLAG_TABLES | MD_FLAG_NOHTML | MD_FLAG_NOINDENTEDCODEBLOCKS;
    parser.enter_block = [](MD_BLOCKTYPE block, void* detail, void* writer) {
        static_cast<ProseWriter*>(writer)->enter(block, detail);
        return 0;
    };
    parser.leave_block = [](MD_BLOCKTYPE block, void*, void* writer) {
        static_cast<ProseWriter*>(writer)->leave(block);
        return 0;
    };
    parser.enter_span = [](MD_SPANTYPE kind, void*, void* writer) {
        static_cast<ProseWriter*>(writer)->span(kind, 1);
        return 0;
    };
    parser.leave_span = [](MD_SPANTYPE kind, void*, void* writer) {
        static_cast<ProseWriter*>(writer)->span(kind, -1);
        return 0;
    };
    parser.text = [](MD_TEXTTYPE kind, const MD_CHAR* text, MD_SIZE size, void* writer) {
        static_cast<ProseWriter*>(writer)->add(kind, {text, size});
        return 0;
    };
    ProseWriter writer(canvas, area);
    md_parse(source.data(), static_cast<MD_SIZE>(source.size()), &parser, &writer);
    return writer.height();
}

}  // namespace fifteen
