#include "hosts/cli/run.hpp"

#include <iostream>

#include "hosts/cli/parser.hpp"
#include "platform/system.hpp"

namespace fifteen::cli {
namespace {

int run_parsed(const Parser& parser, Call& call, const std::ostream& out) {
    Exit exit = Exit::Done;
    if (parser.wants_help()) {
        call.print(parser.help());
    } else if (call.options().version) {
        call.print(call.json() ? json_line({{"version", FIFTEEN_VERSION}}) : "fifteen-coach " FIFTEEN_VERSION);
    } else if (!parser.command()) {
        return call.open_app({});
    } else {
        exit = parser.command()->run(call);
        if (out) call.finish_tables();
    }
    if (!out && !call.reader_left()) throw Refusal(call.words()(MSG("Cannot write the output.")), "output");
    return static_cast<int>(exit);
}

}  // namespace

int run(std::span<const std::string> arguments, const Streams& streams, const OpenApp& open_app) {
    Options options;
    const auto refuse = [&](const Refusal& refusal) {
        if (options.json) streams.out << json_line(refusal.record()) << '\n' << std::flush;
        streams.err << "fifteen-coach: " << refusal.what() << '\n' << std::flush;
        return static_cast<int>(Exit::BadInput);
    };
    try {
        Parser parser(options);
        parser.parse(arguments);
        Call call(options, streams, open_app);
        return run_parsed(parser, call, streams.out);
    } catch (const Refusal& refusal) {
        return refuse(refusal);
    } catch (const std::bad_alloc&) {
        return refuse(Refusal(options.words()(MSG("There is not enough memory.")), "memory"));
    } catch (const std::system_error& error) {
        return refuse(Refusal(options.words()(MSG("The system reports: {0}"), error.what()), "system"));
    }
}

int run(int argc, char** argv, const OpenApp& open_app) {
    const std::vector<std::string> arguments = start_command_line(argc, argv);
    // One thread reads a batch while another prints.
    std::cin.tie(nullptr);
    return run(arguments, {std::cin, std::cout, std::cerr, errors_go_to_terminal()}, open_app);
}

}  // namespace fifteen::cli
