#include "hosts/cli/program.hpp"
#include "store/samples.hpp"

namespace fifteen::test {
namespace {

/// The program's data folder, empty at both ends of a test.
struct DataFolder {
    DataFolder() {
        run_program({"--version"});
        path = user_folder(UserFolder::Data);
        std::filesystem::remove_all(path);
    }
    ~DataFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }
    DataFolder(const DataFolder&) = delete;
    DataFolder& operator=(const DataFolder&) = delete;

    std::filesystem::path path;
};

}  // namespace

TEST_CASE("restore adds a backup, and export prints what Progress would save") {
    const DataFolder data;
    const TempFolder files;
    store::Store source;
    save_samples(source);
    const std::string backup = source.export_to(files.path(), store::Export::Backup, sample_day).file;

    CHECK(run_program({"export", "--json"}).record()["games"].empty());
    CHECK(run_program({"restore", backup, "--json"}).record()["games"] == 2);
    CHECK(run_program({"restore", backup}).says("0 games added"));
    CHECK(run_program({"export", "--csv"}).out == source.exported(store::Export::Csv).bytes);
    CHECK(run_program({"export", "--json"}).record() == Json::parse(source.exported(store::Export::Json).bytes));
}

TEST_CASE("export and restore name what stops them") {
    const DataFolder data;
    const auto refused = [](const std::vector<std::string>& arguments, std::string_view cause) {
        const Ran ran = run_program(arguments);
        CHECK(ran.exit == 2);
        CHECK_MESSAGE(ran.says(cause), ran.err);
    };
    refused({"export"}, "either --json or --csv");
    refused({"export", "--json", "--csv"}, "either --json or --csv");
    refused({"restore", "no-such.backup"}, "Could not read no-such.backup");

    const auto file = data.path / store::database_name;
    write(file, std::string(5000, 'x'));
    const Ran repaired = run_program({"export", "--csv"});
    CHECK(repaired.exit == 0);
    CHECK(repaired.err.find("set aside") != std::string::npos);

    store::Database(file, store::Database::Access::Write).run_script("PRAGMA user_version = 99");
    refused({"export", "--csv"}, "newer version");
}

}  // namespace fifteen::test
