#include "hosts/cli/run.hpp"
#include "hosts/desktop/desktop.hpp"

int main(int argc, char** argv) {
    using namespace fifteen;
    return cli::run(argc, argv, [](const cli::Launch& launch) {
        return desktop::run(launch.game, launch.lesson_file, launch.language);
    });
}
