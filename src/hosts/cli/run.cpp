#include "hosts/cli/run.hpp"

#include <CLI/CLI.hpp>
#include <iostream>

#include "hosts/cli/command.hpp"
#include "notation/read.hpp"
#include "platform/system.hpp"

namespace fifteen::cli {
namespace {

constexpr std::string_view program_name = "fifteen-coach";

constexpr std::array common_parameters{Parameter{"--json", "", MSG("Print one JSON object a line")},
                                       Parameter{"--lang", "en|ru", MSG("The language; by default the system's")},
                                       Parameter{"--help", "", MSG("Print this help")},
                                       Parameter{"--version", "", MSG("Print the version")}};

bool is_positional(const Parameter& parameter) { return !parameter.name.starts_with('-'); }

/// `-` is the standard input, and `- 1 2/3 4 5` or `-1,2,3,1` a board.
bool looks_like_option(std::string_view argument) {
    const auto name = argument.find_first_not_of('-');
    return name > 0 && name <= 2 && std::isalpha(static_cast<unsigned char>(argument[name])) != 0;
}

std::string spelling(const Parameter& parameter) {
    return std::string(parameter.name) + (parameter.value.empty() ? "" : " ") + std::string(parameter.value);
}

std::string parameter_table(const Words& words, std::vector<Parameter> parameters) {
    parameters.insert(parameters.end(), common_parameters.begin(), common_parameters.end());
    std::vector<std::vector<std::string>> rows;
    rows.reserve(parameters.size());
    for (const Parameter& parameter : parameters) rows.push_back({"", spelling(parameter), words(parameter.help)});
    return columns(rows);
}

std::string synopsis(const Command& command) {
    std::string line(command.name);
    for (const Parameter& parameter : command.parameters) {
        if (parameter.need == Parameter::Need::Required) line += ' ' + spelling(parameter);
        if (parameter.need == Parameter::Need::Optional && is_positional(parameter))
            line += " [" + spelling(parameter) + ']';
    }
    return line;
}

std::string help_for(const Words& words, const Command* command) {
    if (command)
        return words(MSG("Usage: fifteen-coach {0} [OPTIONS]\n\n{1}.\n\n{2}"), synopsis(*command),
                     words(command->summary), parameter_table(words, command->parameters));
    std::vector<std::vector<std::string>> rows;
    for (const Command& one : commands()) rows.push_back({"", synopsis(one), words(one.summary)});
    return words(MSG("Fifteen Coach teaches the 15-puzzle. Without a command it opens the app.\n\nUsage: "
                     "fifteen-coach [COMMAND] [OPTIONS]\n\nCommands:\n{0}\n\nOptions:\n{1}\n\nINPUT is a "
                     "board such as \"1 2 3/4 0 6/7 5 8\", a file, or - for the standard input.\nA move "
                     "letter (U, D, L, R) is the direction of the tile.\nExit codes: 0 done; 1 "
                     "unsolvable, or a check failed; 2 bad input.\nFor a command's own options: "
                     "fifteen-coach COMMAND --help"),
                 columns(rows), parameter_table(words, {}));
}

/// Takes the subcommand's words out of the arguments. Only common options may come before them.
std::optional<Command> take_command(std::vector<std::string>& arguments, const Words& words) {
    auto first = arguments.begin();
    while (first != arguments.end() && looks_like_option(*first))
        first += *first == "--lang" && first + 1 != arguments.end() ? 2 : 1;
    if (first == arguments.end()) return std::nullopt;
    if (*first == "help") {
        *first = "--help";
        return take_command(arguments, words);
    }
    const bool wants_help = std::ranges::count(arguments, "--help") + std::ranges::count(arguments, "-h") > 0;
    for (const Command& command : commands()) {
        const bool one_word = command.name == *first;
        const bool two_words = first + 1 != arguments.end() && command.name == *first + ' ' + first[1];
        const bool begun = command.name.starts_with(*first + ' ');
        if (begun && !two_words && !wants_help) throw Refusal(words(MSG("The whole command is “{0}”."), command.name));
        if (!one_word && !begun) continue;
        arguments.erase(first, first + (two_words ? 2 : 1));
        return command;
    }
    throw Refusal(words(MSG("There is no command “{0}”. See fifteen-coach --help."), notation::printable(*first)));
}

/// CLI11 sorts the arguments; the checks are ours, so that they speak the user's language.
Call::Values parse_values(std::vector<std::string> arguments, const Command* command, const Words& words) {
    std::vector<Parameter> parameters(common_parameters.begin(), common_parameters.end());
    if (command) parameters.insert(parameters.end(), command->parameters.begin(), command->parameters.end());
    const std::string help_call =
        std::string(program_name) + (command ? ' ' + std::string(command->name) : "") + " --help";

    Call::Values values;
    CLI::App parser;
    parser.set_help_flag();
    parser.allow_extras();
    for (const Parameter& parameter : parameters) {
        const std::string name(parameter.name);
        if (is_positional(parameter)) continue;
        if (parameter.value.empty()) {
            parser.add_flag_callback(name == "--help" ? "-h,--help" : name, [&values, name] { values[name]; });
            continue;
        }
        if (!arguments.empty() && arguments.back() == name)
            throw Refusal(words(MSG("The option needs a value: {0}."), spelling(parameter)));
        parser
            .add_option_function<std::string>(name, [&values, name](const std::string& given) { values[name] = given; })
            ->take_last();
    }
    // CLI11 would take the next argument as the value of `--moves=`.
    for (std::size_t i = 0; i < arguments.size(); ++i)
        if (looks_like_option(arguments[i]) && arguments[i].find('=') + 1 == arguments[i].size()) {
            arguments[i].pop_back();
            arguments.insert(arguments.begin() + static_cast<std::ptrdiff_t>(i) + 1, "");
        }
    std::vector<std::string> plain;
    if (const auto end = std::ranges::find(arguments, "--"); end != arguments.end()) {
        plain.assign(end + 1, arguments.end());
        arguments.erase(end, arguments.end());
    }
    std::ranges::reverse(arguments);
    try {
        parser.parse(arguments);
    } catch (const CLI::ParseError&) {
        throw Refusal(words(MSG("An option has a value that it does not take. See {0}."), help_call));
    }

    const std::vector<std::string> extras = parser.remaining();
    if (const auto option = std::ranges::find_if(extras, looks_like_option); option != extras.end())
        throw Refusal(words(MSG("There is no option {0} here. See {1}."), notation::printable(*option), help_call));
    plain.insert(plain.begin(), extras.begin(), extras.end());
    const auto positional = std::ranges::find_if(parameters, is_positional);
    for (const std::string& word : plain) {
        if (positional == parameters.end())
            throw Refusal(words(MSG("“{0}” is one argument too many. See {1}."), notation::printable(word), help_call));
        // A board typed without quotes arrives in pieces.
        std::string& whole = values[std::string(positional->name)];
        whole.append(whole.empty() ? "" : " ").append(word);
    }
    if (values.contains("--batch")) values.try_emplace("INPUT", "-");
    for (const Parameter& parameter : parameters)
        if (parameter.need == Parameter::Need::Required && !values.contains(parameter.name) &&
            !values.contains("--help") && !values.contains("--version"))
            throw Refusal(words(MSG("{0} is missing. See {1}."), spelling(parameter), help_call));
    return values;
}

/// Found before all else, as even a refusal of the arguments is in that language.
Language language_among(std::span<const std::string> arguments) {
    Language language = system_language();
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const std::string_view argument = arguments[i];
        if (argument == "--lang" && i + 1 < arguments.size())
            language = Language::find(arguments[i + 1]).value_or(language);
        if (argument.starts_with("--lang="))
            language = Language::find(argument.substr(argument.find('=') + 1)).value_or(language);
    }
    return language;
}

int dispatch(std::vector<std::string> arguments, const Streams& streams, const OpenApp& open_app, const Words& words) {
    const auto command = take_command(arguments, words);
    const Command* chosen = command ? &*command : nullptr;
    Call call(parse_values(arguments, chosen, words), streams, open_app, words.language());
    static_cast<void>(call.chosen_language());
    Exit exit = Exit::Done;
    if (call.has("--help")) {
        call.print(help_for(words, chosen));
    } else if (call.has("--version")) {
        call.print(call.json() ? Record().add("version", FIFTEEN_VERSION).line()
                               : std::string(program_name) + " " FIFTEEN_VERSION);
    } else if (!command) {
        return call.open_app({});
    } else {
        exit = command->run(call);
        if (streams.out) call.finish_tables();
    }
    if (!streams.out && !call.reader_left()) throw Refusal(words(MSG("Cannot write the output.")), "output");
    return static_cast<int>(exit);
}

}  // namespace

int run(std::span<const std::string> arguments, const Streams& streams, const OpenApp& open_app) {
    const Words words(language_among(arguments));
    const auto refuse = [&](const std::string& message, std::string_view kind) {
        if (std::ranges::count(arguments, "--json") > 0)
            streams.out << Record().add("error", message).add("kind", kind).line() << '\n' << std::flush;
        streams.err << program_name << ": " << message << '\n' << std::flush;
        return static_cast<int>(Exit::BadInput);
    };
    try {
        return dispatch({arguments.begin(), arguments.end()}, streams, open_app, words);
    } catch (const Refusal& refusal) {
        return refuse(refusal.what(), refusal.kind);
    } catch (const std::bad_alloc&) {
        return refuse(words(MSG("There is not enough memory.")), "memory");
    } catch (const std::system_error& error) {
        return refuse(words(MSG("The system reports: {0}"), error.what()), "system");
    }
}

int run(int argc, char** argv, const OpenApp& open_app) {
    ignore_closed_pipes();
    std::ios::sync_with_stdio(false);
    // One thread reads a batch while another prints.
    std::cin.tie(nullptr);
    const std::vector<std::string> arguments(argv + std::min(argc, 1), argv + argc);
    return run(arguments, {std::cin, std::cout, std::cerr, is_terminal(Stream::Errors)}, open_app);
}

}  // namespace fifteen::cli
