#pragma once

#include "core/lessons/lesson_catalogue.h"
#include "core/lessons/lesson_engine.h"
#include "core/lessons/lesson_file.h"
#include "tests/support/testing.h"

namespace workset::testing {

inline std::shared_ptr<const Lesson> lessonAt(const QString& nameOrPath)
{
    LessonReading reading = readLessonFile(must(findLesson(nameOrPath)));
    if (!reading.mistakes.empty())
        qFatal("%s", qUtf8Printable(errorOfMistakes(reading.mistakes).message));
    return std::make_shared<const Lesson>(std::move(reading.lesson));
}

/// Those in the file, or if it has none, those that playing it shows.
inline std::vector<LessonMistake> mistakesAt(const QString& path)
{
    const LessonReading reading = readLessonFile(path);
    return reading.mistakes.empty() ? LessonEngine().check(std::make_shared<const Lesson>(reading.lesson))
                                    : reading.mistakes;
}

inline LessonPage pageOf(LessonEngine& engine, const LessonWalk& walk, Language language = Language::English)
{
    const MadePage made = engine.pageAt(walk, language);
    if (!made.page)
        qFatal("%s", qUtf8Printable(errorOfMistakes(made.mistakes).message));
    return *made.page;
}

/// All that a class reads on the page, and its notes.
inline QStringList wordsOn(const LessonPage& page)
{
    QStringList words{page.title, page.text.plain(), page.question.plain(), page.reveal.plain(), page.notes.plain()};
    for (const PageOption& option : page.options)
        words << option.text;
    for (const PageComparison& comparison : page.comparisons) {
        words << comparison.title;
        for (const auto& bar : comparison.bars)
            words << bar.first;
    }
    if (page.scene)
        words << page.scene->label;
    words.removeAll(QString());
    return words;
}

/// A whole lesson. Tests count on its line numbers.
constexpr const char* smallLesson = R"(title: {en: Two ways, zh: 两种做法}
runs:
  eager:
    workspace: demo:auth
    strategy: eager
  jit:
    like: eager
    strategy: jit
figures:
  ratio: eager.admitted / jit.admitted
steps:
  - title: {en: Guess, zh: 猜一猜}
    show: {run: jit, call: grep, panel: map}
    ask: {en: "Which admits less?", zh: 哪个更少？}
    options:
      - {text: "`eager`", value: eager.admitted}
      - {text: "`jit`", value: jit.admitted}
    right: lowest
    reveal:
      en: |
        Eager admits **far**
        more: ${ratio} times.

        - Try `jit`.
      zh: |
        全量预填充的准入量
        是它的 ${ratio} 倍。
    check: ratio > 1
)";

} // namespace workset::testing
