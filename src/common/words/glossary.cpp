#include "common/words/glossary.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <string>

#include "base/once_cache.hpp"

namespace fifteen {
namespace {

constexpr auto glossary_terms = std::to_array<Term>({
    {MSG_IN("term", "Blank"), std::nullopt,
     MSG("The empty cell. A tile beside it can slide in, and the blank then stands where the tile was."), "first-moves",
     "slide"},
    {MSG_IN("term", "Home"), std::nullopt, MSG("The cell where a tile stands on the solved board."), "first-moves",
     "slide"},
    {MSG_IN("term", "Par"), MSG_IN("word forms", "par"),
     MSG("The number of moves to aim for. Each tile that slides is one move."), "first-moves", "slide"},
    {MSG_IN("term", "Drill"), MSG_IN("word forms", "drill|drills"),
     MSG("Practice of one skill on one fresh board after another."), "first-moves", "anywhere"},
    {MSG_IN("term", "Stage"), MSG_IN("word forms", "stage|stages"),
     MSG("One small job of a solve, such as bringing 1 home. Its tiles then stay where they are."), "one-and-two",
     "far"},
    {MSG_IN("term", "Case"), MSG_IN("word forms", "case|cases"),
     MSG("One way in which a stage’s tiles and the blank can stand. The other tiles do not matter."), "one-and-two",
     "far"},
    {MSG_IN("term", "Pair"), MSG_IN("word forms", "pair|pairs"),
     MSG("In a solve, the last two tiles of a row or column, such as 3 and 4. They must go home together."), "corner",
     "dead-end"},
    {MSG_IN("term", "Set-up"), MSG_IN("word forms", "set-up|set-ups"),
     MSG("A pair placed ready to slide home: 3 in the corner, with 4 right below it."), "corner", "turn-in"},
    {MSG_IN("term", "Turn in"),
     MSG_IN("word forms", "turn in|turns in|turning in|turn-in|turn them in|turn the pair in|turns the pair in"),
     MSG("Slide a set-up home in two moves: the parked tile first, then its partner."), "corner", "turn-in"},
    {MSG_IN("term", "Park"), MSG_IN("word forms", "park|parks|parked|parking"),
     MSG("Put one tile of a pair on its partner’s home, to wait there: 3 parks in the corner."), "corner", "park"},
    {MSG_IN("term", "Recipe"), MSG_IN("word forms", "recipe"),
     MSG("The lessons’ three steps for a pair: park one tile, bring its partner, turn in."), "corner", "recipe"},
    {MSG_IN("term", "Lap"), MSG_IN("word forms", "lap|laps"),
     MSG("A trip of the blank round a ring of cells, back to where it began. It turns the ring’s tiles one place."),
     "warm-up", "lap"},
    {MSG_IN("term", "Trap"), MSG_IN("word forms", "trap|traps|trapped"),
     MSG("A pair side by side in the wrong order, as in 1 2 4 3. The partner cannot get out while the other stays parked."),
     "corner-trap", "reversed"},
    {MSG_IN("term", "Escape"), MSG_IN("word forms", "escape|escapes|big lap|small lap"),
     MSG("The way out of a trap: a big lap of the blank round six cells, then a small lap back round four."),
     "corner-trap", "reversed"},
    {MSG_IN("term", "Family"), MSG_IN("word forms", "family|families"),
     MSG("Cases that are solved in much the same way, such as all the traps."), "corner-trap", "anywhere"},
    {MSG_IN("term", "Box"), MSG_IN("word forms", "box|boxes"),
     MSG("The cells that are left at the bottom, solved together: the last six, or the two bottom rows."), "last-six",
     "which-square"},
    {MSG_IN("term", "Method"), MSG_IN("word forms", "method|methods"),
     MSG("A fixed order of stages that solves any board."), "whole-solve", "plan"},
    {MSG_IN("term", "Deal"), MSG_IN("word forms", "deal|deals"), MSG("A shuffled board, as a game begins."),
     "whole-solve", "coach"},
    {MSG_IN("term", "Slip"), MSG_IN("word forms", "slip|slips"),
     MSG("A move that helps neither your method nor the shortest solution. It costs two moves."), "whole-solve",
     "coach"},
    {MSG_IN("term", "Shortcut"), MSG_IN("word forms", "shortcut|shortcuts"),
     MSG("A move that leaves your method, but lies on a shortest solution."), "whole-solve", "coach"},
    {MSG_IN("term", "Mirror"), MSG_IN("word forms", "mirror"),
     MSG("A pair’s other set-up, with the tiles’ parts exchanged: 4 parks on 3’s home, with 3 below it."),
     "mirror-setup", "mirror"},
    {MSG_IN("term", "Challenge"), MSG_IN("word forms", "challenge|challenges"),
     MSG("A game against the computer: you win by solving the deal within the limit."), "mirror-setup", "challenge"},
    {MSG_IN("term", "Limit"), MSG_IN("word forms", "limit"),
     MSG("The most moves that win a challenge. The harder the level, the nearer it is to the shortest solution."),
     "mirror-setup", "challenge"},
    {MSG_IN("term", "Seed"), MSG_IN("word forms", "seed|seeds"),
     MSG("A deal’s number. At one level and size, the same seed always gives the same board."), "mirror-setup",
     "challenge"},
    {MSG_IN("term", "Rung"), MSG_IN("word forms", "rung|rungs"),
     MSG("How far your skill has come, judged by your latest games. Each rung adds one habit that saves moves."),
     "mirror-setup", "challenge"},
    {MSG_IN("term", "Train"), MSG_IN("word forms", "a train|the train|trains|longer train"),
     MSG("Tiles lined up in order, so that they follow the blank home one after another."), "nearer-setup", "train"},
    {MSG_IN("term", "Line"), std::nullopt, MSG("The top row or the left column of what is left to solve."),
     "either-line", "column"},
    {MSG_IN("term", "Steering"), MSG_IN("word forms", "steering"),
     MSG("Of equally short routes for the blank, taking one that moves the next tiles towards home."), "steer", "pull"},
    {MSG_IN("term", "Hook"), MSG_IN("word forms", "hook|hooks|hooked"),
     MSG("Put a tile right behind its neighbour, so that the two travel on together."), "two-at-a-time", "wait"},
    {MSG_IN("term", "Tile distance"), MSG_IN("word forms", "tile distance"),
     MSG("Every tile’s steps from its home, added up. No solution is shorter."), "greed", "downhill"},
    {MSG_IN("term", "Fringe"), MSG_IN("word forms", "fringe"),
     MSG("The top row and left column of what is left to solve."), "fringe", "watch"},
    {MSG_IN("term", "Inversion"), MSG_IN("word forms", "inversion|inversions"),
     MSG("Two tiles in the wrong reading order: the larger comes before the smaller."), "impossible", "inversion"},
});

struct WordForm {
    std::string text;
    bool any_ending = false;
    int term = 0;
};

/// No form is shorter.
constexpr std::size_t form_key_bytes = 3;
/// By their first bytes, the longest first.
using WordForms = std::map<std::string, std::vector<WordForm>, std::less<>>;

WordForms word_forms(Language language) {
    const Words words(language);
    WordForms forms;
    for (int term = 0; term < std::ssize(glossary_terms); ++term) {
        const std::string listed = glossary_terms[term].forms ? words(*glossary_terms[term].forms) : "";
        for (std::size_t from = 0; from < listed.size();) {
            std::string form = listed.substr(from, listed.find('|', from) - from);
            from += form.size() + 1;
            const bool any_ending = form.ends_with('*');
            if (any_ending) form.pop_back();
            for (const std::string& text : {form, words.capitalised(form)})
                forms[text.substr(0, form_key_bytes)].push_back({text, any_ending, term});
        }
    }
    for (auto& [key, alike] : forms)
        std::ranges::stable_sort(alike, std::greater(), [](const WordForm& form) { return form.text.size(); });
    return forms;
}

/// Letters are those of ASCII and the two-byte characters from À on, which include Cyrillic.
std::size_t end_of_word(std::string_view text, std::size_t at) {
    while (at < text.size()) {
        const auto byte = static_cast<unsigned char>(text[at]);
        const bool wide = byte >= 0xC3 && byte <= 0xDF && at + 1 < text.size();
        if (!wide && (byte < 'a' || byte > 'z') && (byte < 'A' || byte > 'Z')) break;
        at += wide ? 2 : 1;
    }
    return at;
}

std::optional<Mention> mention_at(const WordForms& forms, std::string_view text, std::size_t at) {
    const auto alike = forms.find(text.substr(at, form_key_bytes));
    if (alike == forms.end()) return std::nullopt;
    for (const WordForm& form : alike->second) {
        if (!text.substr(at).starts_with(form.text)) continue;
        const std::size_t length = end_of_word(text, at + form.text.size()) - at;
        if (form.any_ending || length == form.text.size()) return Mention{form.term, at, length};
    }
    return std::nullopt;
}

}  // namespace

std::span<const Term> glossary() { return glossary_terms; }

std::vector<Mention> mentions(Language language, std::string_view text) {
    static OnceCache<Language, WordForms> known;
    const WordForms& forms = known[language].get([&] { return word_forms(language); });
    std::vector<Mention> found;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = end_of_word(text, at);
        const auto mention = end > at ? mention_at(forms, text, at) : std::nullopt;
        if (mention) found.push_back(*mention);
        at = mention ? at + mention->length : std::max(end, at + 1);
    }
    return found;
}

}  // namespace fifteen
