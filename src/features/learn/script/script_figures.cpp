#include "features/learn/script/script_figures.hpp"

#include <algorithm>

#include "engine/coach/players.hpp"
#include "engine/task/magic.hpp"

namespace fifteen::learn {
namespace {

constexpr std::array<std::pair<std::string_view, FigureKind>, 5> standing_figures{{
    {"par", FigureKind::Moves},
    {"inversions", FigureKind::Inversions},
    {"blank-row", FigureKind::BlankRow},
    {"solvable", FigureKind::Solvable},
    {"tile-distance", FigureKind::TileDistance},
}};

std::string keys_of_figure(FigureKind kind) {
    using enum FigureKind;
    switch (kind) {
        case Moves: return "size board goal locked method sideways ties tiles";
        case Limit: return "size board level";
        case Inversions:
        case BlankRow:
        case MagicSquares:
        case ReachableMagicSquares: return "size board";
        case TileDistance: return "size board goal tiles";
        case Solvable:
        case LinearConflict:
        case PairConflict: return "size board goal";
        case Cases:
        case Worst:
        case Mean: return "size goal locked method sideways";
        case Fillings:
        case SolvableFillings: return "size cells";
        case Average: return "player level deals seed tiles ties";
        case Percentile: return "player level deals seed tiles ties percent";
        case WinRate: return "player level deals seed";
        case AverageShortest: return "level deals seed";
        case GuessRate: return "guess level deals seed";
        case Walk: return "level";
        case Sum:
        case Difference:
        case Ratio:
        case Share: break;
    }
    return "parts";
}

void read_figure_position(const ScriptValue& table, FigureRecipe& recipe) {
    if (const auto* size = table.find("size"); size != nullptr && size->size() != recipe.size) {
        recipe.size = size->size();
        recipe.board = Board(recipe.size);
        recipe.goal = Pattern(*recipe.board);
        recipe.locked.clear();
    }
    if (const auto* board = table.find("board")) recipe.board = board->pattern(recipe.size).filled();
    if (const auto* goal = table.find("goal")) recipe.goal = goal->goal(recipe.size);
    if (const auto* locked = table.find("locked")) recipe.locked = locked->tiles(recipe.size);
    if (const auto* tiles = table.find("tiles")) recipe.tiles = tiles->tiles(recipe.size);
    const auto* cells = table.find("cells");
    recipe.cells = cells != nullptr ? cells->number(2, max_cells) : recipe.size.cells();
}

void read_figure_deals(const ScriptValue& table, FigureRecipe& recipe) {
    constexpr int most_deals = 20'000;
    if (const auto* level = table.find("level")) recipe.study.level = level->name(level_names);
    if (const auto* deals = table.find("deals")) recipe.study.deals = deals->number(1, most_deals);
    if (const auto* seed = table.find("seed")) recipe.study.seed = static_cast<Seed>(seed->any_number());
    if (recipe.kind < FigureKind::Average || recipe.kind > FigureKind::WinRate) return;
    std::vector players(coach::player_names.names.begin(), coach::player_names.names.end());
    for (const MethodId taught : {MethodId::Beginner, MethodId::Basic})
        if (std::ranges::count(players, method_names[taught]) == 0) players.push_back(method_names[taught]);
    recipe.player = players[table.need("player").one_of(players)];
    if (const auto* tiles = table.find("tiles")) recipe.tiles = tiles->tiles(classic_size);
    if (const auto* ties = table.find("ties")) {
        recipe.player_ties = static_cast<Ties>(ties->one_of(std::span(ties_names.names).first(2)));
        if (!method_names.find(recipe.player)) ties->fail(ScriptFault::KeyConflict, "player = " + recipe.player);
    }
    if (recipe.kind == FigureKind::Percentile) recipe.percent = table.need("percent").number(1, 100);
}

FigureRecipe read_figure_keys(const ScriptValue& table, FigureKind kind, FigureRecipe recipe) {
    constexpr int most_parts = 16;
    table.only("of places " + keys_of_figure(kind));
    recipe.kind = kind;
    recipe.line = table.line;
    recipe.declared = true;
    if (const auto* places = table.find("places")) recipe.places = places->number(0, 3);
    if (kind < FigureKind::Average) {
        read_figure_position(table, recipe);
        recipe.play = read_play(table, kind == FigureKind::Moves ? PlayUse::Shown : PlayUse::Followed);
        if (const auto* tiles = table.find("tiles");
            tiles != nullptr && kind == FigureKind::Moves && !std::holds_alternative<MethodPlay>(recipe.play))
            tiles->fail(ScriptFault::NeedsOtherKey, "method");
    }
    read_figure_deals(table, recipe);
    if (kind == FigureKind::Limit) recipe.study.level = table.need("level").name(level_names);
    if (kind == FigureKind::GuessRate) recipe.guess = table.need("guess").name(coach::order_guess_names);
    // The last level deals without a walk.
    if (kind == FigureKind::Walk)
        recipe.study.level = static_cast<Level>(
            table.need("level").one_of(std::span(level_names.names).first(static_cast<std::size_t>(Level::Master))));
    if ((kind == FigureKind::MagicSquares || kind == FigureKind::ReachableMagicSquares) &&
        !lists_magic_squares(recipe.size))
        table.fail(ScriptFault::NoMagicSquares);
    if (kind < FigureKind::Sum) return recipe;
    for (const ScriptValue& part : table.need("parts").list(2, kind == FigureKind::Sum ? most_parts : 2)) {
        if (part.type == ScriptValue::Type::Text)
            recipe.parts.emplace_back(part.id());
        else
            recipe.parts.emplace_back(part.any_number());
    }
    return recipe;
}

}  // namespace

Play read_play(const ScriptValue& table, PlayUse use) {
    const ScriptValue* name = table.find("method");
    const bool greedy = name != nullptr && use == PlayUse::Shown && name->is("greedy");
    for (const char* key : {"sideways", "ties"}) {
        const ScriptValue* refinement = table.find(key);
        if (refinement != nullptr && name == nullptr) refinement->fail(ScriptFault::NeedsOtherKey, "method");
        if (refinement != nullptr && greedy) refinement->fail(ScriptFault::KeyConflict, "method = greedy");
    }
    if (name == nullptr) return ShortestPlay{};
    if (greedy) return GreedyPlay{};
    MethodPlay play{{name->name(method_names)}};
    if (const auto* sideways = table.find("sideways"); sideways != nullptr && sideways->on())
        play.method.order = Order::Sideways;
    if (const auto* ties = table.find("ties")) play.ties = ties->name(ties_names);
    return play;
}

FigureRecipes read_figures(const ScriptValue* table, const FigureRecipe& defaults) {
    FigureRecipes figures;
    if (table == nullptr) return figures;
    for (const ScriptValue& figure : table->table()) {
        if (!is_script_id(figure.key)) figure.fail(ScriptFault::BadId, figure.key);
        const auto is_named = [&](const auto& standing) { return standing.first == figure.key; };
        if (figure.key == moves_figure || std::ranges::any_of(standing_figures, is_named))
            figure.fail(ScriptFault::RepeatedId, figure.key);
        figures.emplace(figure.key, read_figure_keys(figure, figure.need("of").name(figure_kind_names), defaults));
    }
    return figures;
}

BarSeries read_series(const ScriptValue& table, const FigureRecipe& defaults) {
    const SeriesKind kind = table.need("of").name(series_kind_names);
    return {kind,
            read_figure_keys(table, kind == SeriesKind::Stages ? FigureKind::Average : FigureKind::Cases, defaults)};
}

void add_standing_figures(FigureRecipes& figures, FigureRecipe defaults, const Play& play) {
    defaults.play = play;
    for (const auto& [name, kind] : standing_figures) {
        defaults.kind = kind;
        figures.emplace(name, defaults);
    }
}

}  // namespace fifteen::learn
