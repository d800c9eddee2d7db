// Usage: pack_vocabulary RANKS.tiktoken.gz OUTPUT. Run by the build; writes a RankTable.
#include "core/tokens/rank_table.h"

#include <QByteArray>
#include <zlib.h>

#include <fstream>
#include <iostream>
#include <memory>
#include <vector>

using workset::RankTable;

namespace {

/// The tokens in order of rank; none if the file is missing or damaged.
std::vector<std::string> readTokens(const char* path)
{
    const std::unique_ptr<gzFile_s, decltype(&gzclose)> file(gzopen(path, "rb"), gzclose);
    std::vector<std::string> tokens;
    std::array<char, 4 * RankTable::maxTokenSize> buffer{};
    while (file && gzgets(file.get(), buffer.data(), int(buffer.size()))) {
        const QByteArray line(buffer.data());
        const qsizetype space = line.indexOf(' ');
        std::string token = QByteArray::fromBase64(line.left(space)).toStdString();
        if (token.size() > RankTable::maxTokenSize || line.mid(space + 1).trimmed().toULongLong() != tokens.size())
            return {};
        tokens.push_back(std::move(token));
    }
    int status = Z_OK;
    gzerror(file.get(), &status);
    return status == Z_OK ? tokens : std::vector<std::string>();
}

void writeTable(const std::vector<std::string>& tokens, std::ostream& out)
{
    const auto table = std::make_unique<RankTable>();
    table->slotCount = std::uint32_t(2 * tokens.size());
    table->pairs.fill(RankTable::noRank);
    std::vector<RankTable::Slot> slotArray(table->slotCount);
    std::string longTokens;
    for (RankTable::Rank rank = 0; rank < tokens.size(); ++rank) {
        const std::string& token = tokens[rank];
        if (token.size() == 2)
            table->pairs[RankTable::load<std::uint16_t>(token.data())] = rank;
        if (token.size() <= 2)
            continue;
        const std::uint64_t hash = RankTable::hashOf(token);
        std::uint32_t index = table->homeOf(hash);
        while (slotArray[index].size != 0)
            index = table->after(index);
        const bool isLong = token.size() > RankTable::inlineSize;
        slotArray[index] = {isLong ? hash << 32 | longTokens.size() : RankTable::pack(token), rank,
                            std::uint32_t(token.size())};
        if (isLong)
            longTokens += token;
    }
    out.write(reinterpret_cast<const char*>(table.get()), sizeof(RankTable));
    out.write(reinterpret_cast<const char*>(slotArray.data()), std::ssize(slotArray) * sizeof(RankTable::Slot));
    out << longTokens << std::flush;
}

int fail(const std::string& message)
{
    std::cerr << "pack_vocabulary: " << message << '\n';
    return 1;
}

} // namespace

int main(int argc, char** argv)
{
    if (argc != 3)
        return fail("expected a rank file and an output file");
    const std::vector<std::string> tokens = readTokens(argv[1]);
    if (tokens.empty())
        return fail(std::string(argv[1]) + " is missing or damaged");
    std::ofstream out(argv[2], std::ios::binary);
    writeTable(tokens, out);
    return out ? 0 : fail(std::string("cannot write ") + argv[2]);
}
