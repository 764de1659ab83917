#include <algorithm>

#include "features/learn/script/script_figures.hpp"
#include "features/learn/script/scripts.hpp"

namespace fifteen::learn {
namespace {

constexpr int most_steps = 200;
constexpr int most_replies = 32;
constexpr int most_script_par = 10'000;

std::string keys_of_step(StepKind kind) {
    std::string common =
        "id was kind title text after setting size board random goal locked lit grey ghosts arrows instruments figures ";
    switch (kind) {
        case StepKind::Explore:
        case StepKind::Impossible: return common + "tries counts reply";
        case StepKind::Demo: return common + "moves method sideways ties";
        case StepKind::Task: return common + "method sideways guide hint hint_while aim rounds reply";
        case StepKind::Choice: return common + "choice answer hint rounds";
        case StepKind::Number: return common + "answer hint rounds reply";
        case StepKind::Tile: return common + "answer method sideways hint rounds reply";
        case StepKind::Chart: return common + "bar bars";
        case StepKind::Explain:
        case StepKind::Search: break;
    }
    return common;
}

RandomCase read_random_case(const ScriptValue& value, Size size) {
    constexpr int longest_walk = 1000;
    RandomCase random;
    if (value.type == ScriptValue::Type::Switch) return random;
    value.only("min_par max_par walk class traps phrase away");
    const ScriptValue* least = value.find("min_par");
    const ScriptValue* most = value.find("max_par");
    if (least != nullptr || most != nullptr) {
        const int from = least != nullptr ? least->number(0, most_script_par) : 0;
        random.par = ParRange{from, most != nullptr ? most->number(from, most_script_par) : most_script_par};
    }
    if (const auto* walk = value.find("walk")) random.walk = walk->number(1, longest_walk);
    if (const auto* board_class = value.find("class")) random.board_class = board_class->name(board_class_names);
    if (const auto* traps = value.find("traps")) random.traps = traps->on();
    if (const auto* away = value.find("away")) random.away = away->tiles(size);
    if (const auto* phrase = value.find("phrase")) random.phrase = phrase->name(coach::phrase_names);
    return random;
}

/// Reads one step of a lesson whose own keys are read already.
class StepReader {
public:
    StepReader(const ScriptValue& table, const Lesson& lesson, Size size, std::span<const Language> languages)
        : table_(table), lesson_(lesson), size_(size), languages_(languages) {}

    Step read() {
        step_.line = table_.line;
        step_.kind = table_.need("kind").name(step_kind_names);
        table_.only(keys_of_step(step_.kind));
        step_.id = table_.need("id").id();
        if (const auto* former = table_.find("was"))
            for (const ScriptValue& id : former->list(1, most_steps)) step_.former_ids.push_back(id.id());
        if (const auto* setting = table_.find("setting")) step_.setting = setting->name(offered_setting_names);
        read_position();
        read_marks();

        const FigureRecipe defaults{.line = step_.line, .size = size_, .goal = step_.goal, .locked = step_.locked};
        step_.figures = read_figures(table_.find("figures"), defaults);
        add_standing_figures(step_.figures, defaults, step_.play);
        if (const auto* series = table_.find("bars")) step_.series = read_series(*series, defaults);

        step_.title = prose(table_.need("title"));
        step_.text = prose(table_.need("text"));
        if (const auto* after = table_.find("after")) step_.after = prose(*after);
        if (const auto* hint = table_.find("hint")) step_.hint = prose(*hint);
        if (const auto* boards = table_.find("hint_while")) {
            if (step_.hint.empty()) boards->fail(ScriptFault::NeedsOtherKey, "hint");
            step_.hint_while = boards->is("always") ? TaskGoal(Pattern(size_)) : boards->goal(size_);
        }
        if (const auto* replies = table_.find("reply"))
            for (const ScriptValue& reply : replies->list(1, most_replies)) read_reply(reply);
        if (step_.kind == StepKind::Choice) read_choices();
        if (step_.kind == StepKind::Number || step_.kind == StepKind::Tile) read_answer(table_.need("answer"));
        if (step_.kind == StepKind::Chart) read_bars();
        return std::move(step_);
    }

private:
    void read_position() {
        constexpr int most_rounds = 20;
        constexpr int most_tries = 200;
        constexpr int honest_tries = 20;
        if (const auto* size = table_.find("size")) size_ = size->size();
        if (const auto* random = table_.find("random"))
            if (random->type != ScriptValue::Type::Switch || random->on())
                step_.random = read_random_case(*random, size_);
        const Pattern solved{Board(size_)};
        step_.board = step_.random && !step_.random->walk ? Pattern(size_) : solved;
        if (const auto* board = table_.find("board")) step_.board = board->pattern(size_);
        step_.goal_given = table_.find("goal") != nullptr;
        step_.goal = step_.goal_given ? table_.need("goal").goal(size_) : solved;
        if (const auto* locked = table_.find("locked")) {
            step_.locked = locked->tiles(size_);
            if (!step_.locked.empty() && std::holds_alternative<Predicate>(step_.goal))
                locked->fail(ScriptFault::NoMagicSquares);
            for (const Tile tile : step_.locked)
                if (!step_.board.cell_of(tile) && !step_.board.at(size_.home(tile)))
                    step_.board.place(tile, size_.home(tile));
        }
        step_.play = read_play(table_, step_.kind == StepKind::Demo ? PlayUse::Shown : PlayUse::Followed);
        if (const auto* moves = table_.find("moves")) {
            if (table_.find("method") != nullptr) moves->fail(ScriptFault::KeyConflict, "method");
            step_.moves = moves->moves(size_);
        }
        if (const auto* guide = table_.find("guide")) {
            if (table_.find("method") == nullptr) guide->fail(ScriptFault::NeedsOtherKey, "method");
            step_.guide = guide->on();
        }
        if (const auto* rounds = table_.find("rounds")) {
            step_.rounds = rounds->number(1, most_rounds);
            if (step_.rounds > 1 && !step_.random) rounds->fail(ScriptFault::NeedsOtherKey, "random");
        }
        step_.tries = step_.kind == StepKind::Impossible ? honest_tries : 0;
        if (const auto* tries = table_.find("tries")) step_.tries = tries->number(0, most_tries);
        if (const auto* counted = table_.find("counts")) {
            if (table_.find("tries") == nullptr) counted->fail(ScriptFault::NeedsOtherKey, "tries");
            step_.counted = counted->name(counted_names);
        }
        if (step_.random && step_.random->traps && !step_.task_from(Board(size_)).method)
            table_.need("random").need("traps").fail(ScriptFault::NeedsOtherKey, "method");
    }

    void read_marks() {
        const auto among = [](const std::vector<Tile>& tiles, Tile tile) {
            return std::ranges::count(tiles, tile) > 0;
        };
        const auto goals = patterns_of(step_.goal);
        std::vector<Tile> wanted;
        for (const Pattern& goal : goals)
            for (const Tile tile : goal.tiles())
                if (step_.goal_given && !among(wanted, tile) && !among(step_.locked, tile)) wanted.push_back(tile);
        const bool partial = !goals.empty() && !goals.front().only_board();

        if (const auto* lit = table_.find("lit"))
            step_.lit = lit->tiles(size_);
        else if (partial)
            step_.lit = wanted;

        // A board of dots with the whole board as its goal has no tile that does not matter.
        const bool all_matter = !partial && (step_.goal_given || step_.random || step_.kind == StepKind::Task);
        if (const auto* grey = table_.find("grey")) {
            step_.grey = grey->tiles(size_);
        } else if (!all_matter) {
            for (const Tile tile : Pattern(Board(size_)).tiles())
                if (!step_.board.cell_of(tile) && !among(wanted, tile) && !among(step_.lit, tile) &&
                    !among(step_.locked, tile))
                    step_.grey.push_back(tile);
        }

        step_.ghosts = Pattern(size_);
        if (const auto* ghosts = table_.find("ghosts")) {
            if (!ghosts->is("")) step_.ghosts = ghosts->pattern(size_);
        } else if (partial && goals.size() == 1 && step_.kind == StepKind::Task) {
            for (const Tile tile : step_.lit)
                if (const auto cell = goals.front().cell_of(tile)) step_.ghosts.place(tile, *cell);
            if (const auto cell = goals.front().cell_of(Tile::Blank); cell && wanted.empty())
                step_.ghosts.place(Tile::Blank, *cell);
        }

        if (const auto* aim = table_.find("aim")) step_.aim = aim->pattern(size_);

        if (const auto* arrows = table_.find("arrows")) {
            step_.hint_arrows = arrows->is("hint");
            if (step_.hint_arrows && step_.kind != StepKind::Task)
                arrows->fail(ScriptFault::NeedsOtherKey, "kind = task");
            if (!step_.hint_arrows) step_.arrows = arrows->moves(size_);
        }
        if (const auto* instruments = table_.find("instruments"))
            for (const ScriptValue& name : instruments->list(0, static_cast<int>(instrument_names.names.size())))
                if (const Instrument instrument = name.name(instrument_names); !step_.has(instrument))
                    step_.instruments.push_back(instrument);
    }

    [[nodiscard]] std::string known_figure(const std::string& name, const ScriptValue& where) const {
        if (lesson_.figure(step_, name) == nullptr) where.fail(ScriptFault::UnknownFigure, name);
        return name;
    }

    Prose prose(const ScriptValue& value) {
        Prose read = value.prose(languages_);
        for (const ScriptValue& version : value.items) {
            const auto names = figures_named(version.text(), Language::find(version.key).value());
            for (const std::string& name : *names)
                if (name != moves_figure) step_.shown_figures.insert(known_figure(name, version));
        }
        return read;
    }

    void read_reply(const ScriptValue& value) {
        const bool question = is_question(step_.kind);
        value.only(question                       ? "text answer"
                   : step_.kind == StepKind::Task ? "text board tile over_par"
                                                  : "text board tile");
        Reply reply{prose(value.need("text"))};
        if (question) reply.answer = value.need("answer").any_number();
        if (value.items.size() == 1) value.fail(ScriptFault::NeedsOtherKey, "board");
        if (const auto* board = value.find("board")) reply.board = board->pattern(size_);
        if (const auto* tile = value.find("tile")) reply.tile = tile->tile(size_);
        if (const auto* over_par = value.find("over_par")) reply.over_par = over_par->number(0, most_script_par);
        step_.replies.push_back(std::move(reply));
    }

    void read_choices() {
        constexpr int most_choices = 6;
        Question& question = step_.question;
        const ScriptValue* answer = table_.find("answer");
        const bool compared = answer != nullptr && (answer->is("least") || answer->is("most"));
        if (compared) {
            question.rule = answer->is("least") ? AnswerRule::Least : AnswerRule::Most;
        } else if (answer != nullptr) {
            question.rule = AnswerRule::Equal;
            question.quantity = known_figure(answer->text(), *answer);
        }
        for (const ScriptValue& value : table_.need("choice").list(2, most_choices)) {
            value.only(compared ? "text reply figure" : answer != nullptr ? "text reply value" : "text reply right");
            Choice choice{prose(value.need("text"))};
            if (const auto* reply = value.find("reply")) choice.reply = prose(*reply);
            if (compared)
                choice.figure = known_figure(value.need("figure").text(), value.need("figure"));
            else if (answer != nullptr)
                choice.value = value.need("value").any_number();
            else if (const auto* right = value.find("right"))
                choice.value = right->on() ? 1 : 0;
            question.choices.push_back(std::move(choice));
        }
    }

    void read_answer(const ScriptValue& answer) {
        constexpr std::array<std::string_view, 2> tile_rules{"movable", "good-move"};
        Question& question = step_.question;
        const bool worded = answer.type == ScriptValue::Type::Text;
        if (step_.kind == StepKind::Number) {
            question.rule = AnswerRule::Equal;
            question.quantity = worded ? Quantity(known_figure(answer.text(), answer)) : Quantity(answer.any_number());
        } else if (worded) {
            question.rule = answer.one_of(tile_rules) == 0 ? AnswerRule::Movable : AnswerRule::GoodMove;
        } else {
            question.rule = AnswerRule::Listed;
            question.tiles = answer.type == ScriptValue::Type::Number ? Path{answer.tile(size_)} : answer.tiles(size_);
        }
    }

    void read_bars() {
        constexpr int most_bars = 12;
        if (step_.series) {
            if (const auto* bars = table_.find("bar")) bars->fail(ScriptFault::KeyConflict, "bars");
            return;
        }
        for (const ScriptValue& value : table_.need("bar").list(1, most_bars)) {
            value.only("label figure lit");
            const ScriptValue& figure = value.need("figure");
            const ScriptValue* lit = value.find("lit");
            step_.bars.push_back(
                {prose(value.need("label")), known_figure(figure.text(), figure), lit != nullptr && lit->on()});
            step_.shown_figures.insert(figure.text());
        }
    }

    const ScriptValue& table_;
    const Lesson& lesson_;
    Size size_;
    std::span<const Language> languages_;
    Step step_;
};

Prose read_plain_prose(const ScriptValue& value, std::span<const Language> languages) {
    Prose read = value.prose(languages);
    for (const auto& [language, text] : read.versions)
        if (const auto names = figures_named(text, language); !names->empty())
            value.fail(ScriptFault::BadPlaceholder, "{" + names->front() + "}");
    return read;
}

void read_lesson(const ScriptValue& root, Lesson& lesson, Script& script) {
    constexpr int most_order = 1'000'000;
    constexpr int most_minutes = 600;
    const ScriptValue& format = root.need("format");
    if (format.number(1, most_order) > lesson_format)
        throw ScriptFailure({.fault = ScriptFault::NewerFormat, .line = format.line, .found = format.integer});
    if (const auto* id = root.find("id")) script.id = lesson.id = id->id();
    if (const auto* steps = root.find("step")) script.steps = static_cast<int>(steps->list(1, most_steps).size());
    root.only("format id title summary languages chapter order minutes size thumbnail drill play figures step");
    lesson.line = root.need("id").line;

    // A language that the app gains later must not break the scripts that were written before it.
    std::vector<Language> languages{Language(), Language::find("ru").value()};
    if (const auto* listed = root.find("languages")) {
        languages.clear();
        const std::vector<std::string_view> codes = Language::codes();
        for (const ScriptValue& name : listed->list(1, static_cast<int>(codes.size())))
            languages.push_back(Language::all()[name.one_of(codes)]);
    }
    lesson.title = read_plain_prose(root.need("title"), languages);
    lesson.summary = read_plain_prose(root.need("summary"), languages);
    if (const auto* chapter = root.find("chapter")) lesson.chapter = chapter->name(chapter_names);
    if (const auto* order = root.find("order")) lesson.order = order->number(-most_order, most_order);
    if (const auto* minutes = root.find("minutes")) lesson.minutes = minutes->number(1, most_minutes);
    if (const auto* drill = root.find("drill")) lesson.drill = drill->name(drill_names);
    if (const auto* level = root.find("play")) lesson.play = level->name(level_names);
    const Size size = root.find("size") != nullptr ? root.need("size").size() : classic_size;
    lesson.figures =
        read_figures(root.find("figures"), {.board = Board(size), .size = size, .goal = Pattern(Board(size))});

    for (const ScriptValue& table : root.need("step").items) {
        try {
            Step step = StepReader(table, lesson, size, languages).read();
            if (lesson.step_index(step.id)) table.need("id").fail(ScriptFault::RepeatedId, step.id);
            lesson.steps.push_back(std::move(step));
        } catch (const ScriptFailure& failure) {
            script.problems.push_back(failure.problem);
        }
    }
    if (const auto* thumbnail = root.find("thumbnail"))
        lesson.thumbnail = thumbnail->picture(size);
    else if (!lesson.steps.empty())
        lesson.thumbnail = lesson.steps.front().board;
}

}  // namespace

Script read_script(std::string_view bytes, const std::string& file) {
    Script script{file};
    auto lesson = std::make_shared<Lesson>();
    lesson->file = file;
    try {
        if (bytes.size() > max_lesson_bytes) throw ScriptFailure({ScriptFault::FileTooLarge});
        read_lesson(ScriptValue::parse(bytes), *lesson, script);
    } catch (const ScriptFailure& failure) {
        script.problems.push_back(failure.problem);
    }
    for (ScriptProblem& problem : script.problems) problem.file = file;
    if (script.ok()) script.lesson = std::move(lesson);
    return script;
}

}  // namespace fifteen::learn
