#pragma once

#include <QRegularExpression>
#include <QStringList>

namespace workset::explorer {

/// What is asked.
struct Question {
    QString text;
    /// The questions before it in the conversation.
    QString earlier;
    /// The project's instruction files, or the sentences of them that matter.
    QString notes;
};

enum class ClueKind {
    /// A word in any case and inflection.
    Word,
    /// An identifier of several words, as written.
    Name,
    /// A quoted string, an error message, a route or neighbouring words.
    Phrase,
    /// The line that defines a name.
    Definition,
};

/// Something to look for in files.
struct Clue {
    ClueKind kind = ClueKind::Word;
    /// For people.
    QString text;
    /// Means the same to ripgrep and to QRegularExpression.
    QString pattern;
    bool ignoreCase = false;
    /// What a file named after it would be called: stems in lower case.
    QStringList stems;
    /// How much the question stresses it; 1 for one mention in passing.
    double stress = 0;

    QRegularExpression expression() const;
};

/// A file or module that the question names, perhaps by its path on another machine.
struct PathMention {
    /// Without the extension, for a module.
    QString path;
    double stress = 0;
    /// The line that a stack trace names, or 0.
    int line = 0;
};

struct Clues {
    /// The most promising first.
    std::vector<Clue> terms;
    std::vector<PathMention> paths;
};

Clues cluesOf(const Question& question);
/// The sentences of the notes that name something in backticks and share words with the question.
QStringList relevantNotes(const Question& question);

} // namespace workset::explorer
