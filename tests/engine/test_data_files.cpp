#include "engine/eval/index_math.h"
#include "engine/io/file_version.h"
#include "engine/io/formats.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <fstream>

namespace tensorscope {

class TestDataFiles : public QObject {
    Q_OBJECT

    std::filesystem::path inFolder(const char* name) const { return folder_.filePath(name).toStdString(); }

    QTemporaryDir folder_;
    Context context_;

private Q_SLOTS:
    void aGroupComesInGrowingBatches() {
        std::vector<NamedTensor> tensors;
        for (int i = 0; i < 600; ++i)
            tensors.push_back({"x" + toText(i), ramp(i)});
        saveTensors(inFolder("many.h5"), tensors, {}, context_);
        const auto file = openDataFile(inFolder("many.h5"));
        std::vector<std::size_t> sizes;
        file->list("", context_, [&](const std::vector<Member>& members) {
            sizes.push_back(members.size());
            QCOMPARE(file->entryOf(members.back(), context_).shape,
                     Shape{std::stoi(members.back().name.substr(1))});
        });
        QCOMPARE(sizes, (std::vector<std::size_t>{256, 344}));
    }

    void aBoxOfATableGivesItsCells() {
        saveText(inFolder("t.csv"), "name,x\na,1\nb,2.50\nc,3\n");
        const auto table = std::get<TablePtr>(openDataFile(inFolder("t.csv"))->load("", context_));
        QCOMPARE(table->columns().back().name, "x");
        QCOMPARE(table->cells({1}, {2}, context_), (std::vector<std::string>{"b", "2.50", "c", "3"}));
    }

    void aFileThatChangesInPlaceIsReadAnew() {
        for (const char* name : {"changing.h5", "changing.npz", "changing.csv"}) {
            const std::filesystem::path path = inFolder(name);
            const std::filesystem::path later = path.parent_path() / (std::string("later-") + name);
            const std::string key = path.extension() == ".csv" ? "" : "x";
            saveTensors(path, {{"x", ramp(2)}}, {.compress = !key.empty()}, context_);
            saveTensors(later, {{"a", ramp(900)}, {"x", ramp(900)}}, {}, context_);
            const auto before = openDataFile(path);
            const Loaded kept = before->load(key, context_);
            QCOMPARE(openDataFile(path), before);
            std::ofstream(path) << std::ifstream(later).rdbuf();
            QVERIFY(!before->files().front().isCurrent());
            QCOMPARE(numbersOf(std::get<View>(openDataFile(path)->load("x", context_))),
                     numbersOf(ramp(900)));
        }
    }
};

TEST_SUITE(TestDataFiles)

} // namespace tensorscope

#include "test_data_files.moc"
