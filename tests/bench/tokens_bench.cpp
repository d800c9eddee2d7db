// Usage: bench_tokens VOCABULARY count|ends < TEXTS. The Workset side of tokens.py.
// TEXTS is a JSON list of strings in base64. Prints the seconds that one pass took, and each text's result.
#include "core/base/json.h"
#include "core/tokens/tokenizer.h"

#include <QFile>

#include <ctime>
#include <iostream>

using namespace workset;

int main(int argc, char** argv)
{
    const std::optional<Vocabulary> named = fromKey<Vocabulary>(argc == 3 ? argv[1] : "");
    const Vocabulary vocabulary = named.value_or(Vocabulary::O200k);
    QFile input;
    const Result<Json> list = Json::parse(named && input.open(stdin, QIODevice::ReadOnly) ? input.readAll() : "");
    if (!list) {
        std::cerr << "usage: bench_tokens VOCABULARY count|ends < TEXTS\n";
        return 2;
    }
    const std::string_view mode = argv[2];
    std::vector<Content> texts;
    for (const Json& item : list->items())
        texts.push_back(Content::text(QByteArray::fromBase64(item.utf8())));

    const std::clock_t start = std::clock();
    for (const Content& text : texts)
        countTokens(text, vocabulary);
    Json report = Json::object({{"cpu", double(std::clock() - start) / CLOCKS_PER_SEC}});

    Json results = Json::array();
    for (const Content& text : texts) {
        if (mode == "ends") {
            const std::vector<qsizetype> ends = tokenEnds(text.bytes(), vocabulary);
            results.append(Json::array({ends.begin(), ends.end()}));
        } else {
            results.append(countTokens(text, vocabulary));
        }
    }
    std::cout << report.set("results", std::move(results)).dump().toStdString() << '\n';
}
