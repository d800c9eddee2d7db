#pragma once

#include "core/lab/lab_result.h"

// One moment of a lesson, in one language and with its measurements filled in: all that a view needs.
namespace workset {

/// What a run gave.
struct Measurement {
    /// "13,086", "59%", or words such as a file's path.
    QString text;
    /// Empty for words, and for a cost without a price. A percentage runs from 0 to 100.
    std::optional<double> number;
    LabUnit unit = LabUnit::Text;
    /// Empty for words, and for what was set and not measured.
    std::optional<Basis> basis;
    /// As the lesson names it: "eager.admitted / jit.admitted".
    QString formula;
    /// The published work that it is quoted from. Such a figure has no basis, since Workset did not measure it.
    QString source;
};

/// Text from a lesson. It is never markup.
struct LessonProse {
    enum Style : quint8 { Plain, Strong, Code, Measured };
    struct Piece {
        QString text;
        Style style = Plain;
        std::optional<Measurement> measurement;
    };
    struct Paragraph {
        std::vector<Piece> pieces;
        bool isBullet = false;
    };

    bool isEmpty() const { return paragraphs.empty(); }
    QString plain() const;

    std::vector<Paragraph> paragraphs;
};

struct PageOption {
    QString text;
    /// These two are set only once the step is revealed.
    bool isRight = false;
    std::optional<Measurement> measurement;
};

/// One measure of several runs.
struct PageComparison {
    QString title;
    /// By the run's label.
    std::vector<std::pair<QString, Measurement>> bars;
};

/// What the window's panels show.
struct PageScene {
    /// Equal for two scenes that have the same snapshot.
    QString key;
    QString label;
    Snapshot snapshot;
    /// Empty to leave them to the window.
    CallId call;
    BlockId block;
    /// The block's own line to bring into view.
    FileSpan marked;
};

struct LessonPage {
    /// From 0.
    int step = 0;
    QString title;
    LessonProse text;

    /// Empty if the step asks nothing.
    LessonProse question;
    std::vector<PageOption> options;
    std::optional<int> chosen;
    /// The choice sets up a later run, and no option is right or wrong.
    bool isDecision = false;

    bool hasReveal = false;
    bool isRevealed = false;
    /// These two are empty until then.
    LessonProse reveal;
    std::vector<PageComparison> comparisons;

    /// Empty where the step shows no run.
    std::optional<PageScene> scene;
    /// The key of the panel to look at, or empty.
    QString panel;
    /// A saved experiment, with the one chart to draw.
    std::optional<LabResult> chart;
    /// For the teacher.
    LessonProse notes;
    /// What the step claims and its runs do not bear out, each with its file and line.
    QStringList problems;

    /// "Right.", or which option was; empty unless a prediction has been revealed.
    QString verdict() const;
    /// Every figure in the text, the question and the reveal.
    std::vector<Measurement> measurements() const;
    /// A line for each basis, such as "Counted: 955 · 3,238". Empty without figures.
    QString bases() const;
};

} // namespace workset
