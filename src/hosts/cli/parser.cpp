#include "hosts/cli/parser.hpp"

#include <algorithm>
#include <cctype>
#include <iterator>

namespace fifteen::cli {
namespace {

/// `-` is the standard input, and `-,1,2,3` a board.
bool looks_like_option(std::string_view argument) {
    const auto name = argument.find_first_not_of('-');
    return name > 0 && name <= 2 && std::isalpha(static_cast<unsigned char>(argument[name])) != 0;
}

/// CLI11 takes them last first, and would take the argument after `--moves=` for its value.
std::vector<std::string> argument_stack(std::span<const std::string> arguments) {
    std::vector<std::string> stack;
    for (const std::string& argument : arguments) {
        stack.push_back(argument);
        // A piece of a board, such as `-,1`, would pass for a short option, so its blank is written the other way.
        if (argument.starts_with('-') && argument.find_first_of(",/;|") == 1) stack.back().front() = '_';
        if (looks_like_option(argument) && argument.find('=') + 1 == argument.size()) stack.emplace_back();
    }
    std::ranges::reverse(stack);
    return stack;
}

std::vector<Parameter> all_parameters(const Command* command) {
    std::vector<Parameter> all = common_parameters();
    if (command) all.insert(all.begin(), command->parameters.begin(), command->parameters.end());
    return all;
}

std::string parameter_table(const Words& words, const Command* command) {
    Table rows;
    for (const Parameter& parameter : all_parameters(command))
        rows.push_back({"", parameter.spelling(), words(parameter.help)});
    return columns(rows);
}

std::string synopsis(const Command& command) {
    std::string line = command.name;
    for (const Parameter& parameter : command.parameters) {
        if (parameter.required) line += ' ' + parameter.spelling();
        if (!parameter.required && parameter.is_operand()) line += " [" + parameter.spelling() + ']';
    }
    return line;
}

std::string help_for(const Words& words, const Command* command) {
    if (command)
        return words(MSG("Usage: fifteen-coach {0} [OPTIONS]\n\n{1}.\n\n{2}"), synopsis(*command),
                     words(command->summary), parameter_table(words, command));
    Table rows;
    for (const Command& one : commands()) rows.push_back({"", synopsis(one), words(one.summary)});
    return words(MSG("Fifteen Coach teaches the 15-puzzle. Without a command it opens the app.\n\nUsage: "
                     "fifteen-coach [COMMAND] [OPTIONS]\n\nCommands:\n{0}\n\nOptions:\n{1}\n\nINPUT is a "
                     "board such as \"1 2 3/4 0 6/7 5 8\", a file, or - for the standard input.\nA move "
                     "letter (U, D, L, R) is the direction of the tile.\nExit codes: 0 done; 1 "
                     "unsolvable, or a check failed; 2 bad input.\nFor a command's own options: "
                     "fifteen-coach COMMAND --help"),
                 columns(rows), parameter_table(words, nullptr));
}

}  // namespace

Parser::Parser(Options& options) : options_(&options) {
    // Subcommands inherit these settings.
    app_.set_help_flag();
    app_.fallthrough()->allow_extras()->require_subcommand(0, 1)->option_defaults()->take_last();
    app_.formatter_fn([this](const CLI::App*, const std::string&, CLI::AppFormatMode) {
        return help_for(options_->words(), command_);
    });
    app_.add_subcommand("help")->silent();
    for (const Command& command : commands_) add_command(command);
    for (const Parameter& parameter : common_parameters()) parameter.add_to(app_, options);
}

void Parser::add_command(const Command& command) {
    const auto space = command.name.find(' ');
    CLI::App* app = app_.add_subcommand(command.name.substr(0, space));
    app->preparse_callback([this, &command](std::size_t) { command_ = &command; });
    if (space != std::string::npos) app = app->add_subcommand(command.name.substr(space + 1));
    app->preparse_callback([this, &command, app](std::size_t) {
        command_ = &command;
        command_app_ = app;
        hand_over_early_options();
    });
    for (const Parameter& parameter : command.parameters) parameter.add_to(*app, *options_);
}

void Parser::parse(std::span<const std::string> arguments) {
    unread_ = argument_stack(arguments);
    std::exception_ptr wrong_value;
    try {
        app_.parse(unread_);
    } catch (const CLI::CallForHelp&) {  // NOLINT(bugprone-empty-catch): `wants_help` tells of it
    } catch (const Refusal&) {
        // A validator's. It gives way to the help, and to the faults below.
        wrong_value = std::current_exception();
    } catch (const CLI::ParseError& error) {
        apply_language();
        if (dynamic_cast<const CLI::ArgumentMismatch*>(&error)) throw missing_value(arguments.back());
        throw Refusal(options_->words()(MSG("An option has a value that it does not take. See {0}."), help_call()));
    }
    apply_language();
    if (command_ && !command_app_ && !wants_help())
        throw Refusal(options_->words()(MSG("The whole command is “{0}”."), command_->name));
    take_leftovers();
    if (!command_ || wants_help() || options_->version) return;
    if (options_->batch && !options_->operand) options_->operand = "-";
    for (const Parameter& parameter : command_->parameters)
        if (parameter.required && command_app_->count(parameter.name) == 0 &&
            !(parameter.is_operand() && options_->operand))
            throw Refusal(options_->words()(MSG("{0} is missing. See {1}."), parameter.spelling(), help_call()));
    if (wrong_value) std::rethrow_exception(wrong_value);
}

/// A command's own options may come before its name, where CLI11 has set them aside.
void Parser::hand_over_early_options() {
    const std::vector<std::string> early = app_.remaining();
    early_count_ = early.size();
    std::copy_if(early.rbegin(), early.rend(), std::back_inserter(unread_), looks_like_option);
}

/// A parse that fails may not have come to `--lang`, yet its refusal is in that language.
void Parser::apply_language() {
    if (app_.count("--lang") > 0) app_.get_option("--lang")->run_callback();
}

/// Refuses what CLI11 could not place, but for an operand that begins with a dash.
void Parser::take_leftovers() {
    const Words words = options_->words();
    const bool takes_operand = command_ && std::ranges::any_of(command_->parameters, &Parameter::is_operand);
    std::size_t seen = 0;
    for (const std::string& word : app_.remaining()) {
        const bool early = seen++ < early_count_;
        if (word == "--" || (early && looks_like_option(word))) continue;
        const std::string shown = notation::printable(word);
        if (looks_like_option(word))
            throw Refusal(words(MSG("There is no option {0} here. See {1}."), shown, help_call()));
        if (!command_ || early)
            throw Refusal(words(MSG("There is no command “{0}”. See fifteen-coach --help."), shown));
        if (!takes_operand || options_->operand || !word.starts_with('-'))
            throw Refusal(words(MSG("“{0}” is one argument too many. See {1}."), shown, help_call()));
        options_->operand = word;
    }
}

Refusal Parser::missing_value(const std::string& option) const {
    const auto all = all_parameters(command_);
    const auto found = std::ranges::find(all, option, &Parameter::name);
    return Refusal(options_->words()(MSG("The option needs a value: {0}."),
                                     found == all.end() ? notation::printable(option) : found->spelling()));
}

std::string Parser::help_call() const { return "fifteen-coach " + (command_ ? command_->name + ' ' : "") + "--help"; }

}  // namespace fifteen::cli
