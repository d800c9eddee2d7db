// Usage: WORKSET_FUZZ_TARGET=NAME fuzz_parsers [libFuzzer's arguments]. With WORKSET_FUZZ_PREPARE=FOLDER, it writes the
// target's seeds and dictionary there and ends. Without a target, it lists them.
#include "core/base/tr.h"
#include "core/base/user_files.h"
#include "tests/fuzz/targets/mutator.h"
#include "tests/fuzz/targets/target.h"
#include "tests/support/testing.h"

#include <cstdio>
#include <cstring>

using namespace workset;
using namespace workset::fuzz;

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t mostSize);

namespace {

const Target* chosen = nullptr;
const Mutator* mutator = nullptr;

void prepare(const QString& folder)
{
    int number = 0;
    for (const QByteArray& seed : chosen->seeds())
        testing::must(writeFile(QString("%1/seeds/%2").arg(folder).arg(++number), seed));
    QByteArray dictionary;
    for (const QByteArray& word : chosen->dictionary())
        dictionary += '"' + word + "\"\n";
    testing::must(writeFile(folder + "/dictionary", dictionary));
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    // Nothing of the user's own is read or written.
    static const QTemporaryDir home;
    qputenv("HOME", QFile::encodeName(home.path()));
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        qunsetenv(name);
    qputenv("LC_ALL", "C.UTF-8");
    // Never destroyed, as libFuzzer ends by calling exit.
    static int count = std::min(*argc, 1);
    new QCoreApplication(count, *argv);
    installEnglish();

    const auto named = std::ranges::find(targets(), qEnvironmentVariable("WORKSET_FUZZ_TARGET"), &Target::name);
    if (named == targets().end()) {
        for (const Target& target : targets())
            std::puts(qPrintable(target.name));
        std::exit(qEnvironmentVariableIsSet("WORKSET_FUZZ_TARGET") ? 2 : 0);
    }
    chosen = &*named;
    if (const QString folder = qEnvironmentVariable("WORKSET_FUZZ_PREPARE"); !folder.isEmpty()) {
        prepare(folder);
        std::exit(0);
    }
    mutator = new Mutator(chosen->seeds(), chosen->dictionary());
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    chosen->run(QByteArray(reinterpret_cast<const char*>(data), qsizetype(size)));
    return 0;
}

/// Changed bytes seldom leave JSON valid, so half of the changes are to values and lines.
extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t mostSize, unsigned seed)
{
    Dice dice(seed);
    if (dice.below(2) == 0)
        return LLVMFuzzerMutate(data, size, mostSize);
    const QByteArray changed =
        mutator->mutated(QByteArray(reinterpret_cast<char*>(data), qsizetype(size)), dice).left(qsizetype(mostSize));
    std::memcpy(data, changed.constData(), size_t(changed.size()));
    return size_t(changed.size());
}
