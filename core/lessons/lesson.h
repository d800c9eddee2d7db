#pragma once

#include "core/agent/edits.h"
#include "core/base/language.h"
#include "core/context/strategy.h"
#include "core/lab/recall.h"
#include "core/lessons/formula.h"

// A lesson as its file describes it. docs/lesson-format.md is the reference.
namespace workset {

/// Prose in one language, with formulas where its figures will stand.
struct ProsePattern {
    struct Piece {
        QString text;
        LessonProse::Style style = LessonProse::Plain;
        std::optional<Formula> formula;
    };
    struct Paragraph {
        std::vector<Piece> pieces;
        bool isBullet = false;
    };

    /// Without its formulas.
    QString words() const;

    std::vector<Paragraph> paragraphs;
};

struct LessonText {
    struct Part {
        /// In that language, or else in the one that the lesson has.
        const ProsePattern& in(Language language) const;

        std::map<Language, ProsePattern> versions;
        std::optional<Formula> when;
    };

    bool isEmpty() const { return parts.empty(); }
    /// For a text that has no formulas, such as a title.
    QString words(Language language) const;

    std::vector<Part> parts;
};

/// One turn of a scripted model. A turn whose conditions the request does not meet is passed over.
struct ScriptTurn {
    /// As a person types them in the model's seat.
    QStringList commands;
    QString answer;
    QString ifSees;
    QString unlessSees;
};

struct LessonRunPlan {
    struct Preloaded {
        QString path;
        std::optional<Formula> when;
    };
    struct Edit {
        int afterCall = 1;
        BlockEdit edit = BlockEdit::Pin;
        QString block;
    };

    int line = 0;
    LessonText label;
    /// A demo, a name among the lesson's workspaces, or an absolute folder inside the lesson's.
    QString workspace;
    QString task;
    QStringList followUps;
    Strategy strategy;
    std::optional<Tokens> offloadBudget;
    std::optional<Tokens> window;
    QString profile;
    /// Goes ahead of the system prompt in each call, with the time in place of "<time>".
    QString stamp;
    std::vector<Preloaded> preloaded;
    std::vector<Edit> edits;
    /// Empty for the offline explorer.
    std::vector<ScriptTurn> script;
};

struct PublishedFigures {
    QString source;
    std::map<QString, double> figures;
};

/// All that one file's formulas can name.
struct LessonScope {
    using Files = std::map<QString, QByteArray>;

    QString file;
    std::map<QString, Files> workspaces;
    std::map<QString, LessonRunPlan> runs;
    std::map<QString, Formula> figures;
    std::map<QString, PublishedFigures> published;
    std::map<QString, RecallRecord> results;
    /// The ids of each decision's options.
    std::map<QString, QStringList> decisions;
};

/// What the window is to show.
struct LessonView {
    int line = 0;
    QString run;
    /// The run is shown as it stood after this call, or at "start" before any.
    QString until;
    QString call;
    QString block;
    /// Text in the block, whose line is brought into view.
    QString mark;
    QString panel;
    /// A saved result, and which of its charts.
    QString result;
    int chart = 0;
};

struct LessonStep {
    enum class Pick : quint8 { ByCondition, Lowest, Highest };
    struct Option {
        LessonText text;
        std::optional<Formula> value;
        std::optional<Formula> when;
    };
    struct Comparison {
        LessonText title;
        /// The name of each run, and its measure.
        std::vector<std::pair<QString, Formula>> bars;
    };
    /// Where a sequence has put the step. Its notes are for the first step of each entry.
    struct Timing {
        int from = 0;
        int to = 0;
        LessonText notes;
    };

    bool hasReveal() const { return !reveal.isEmpty() || !comparisons.empty() || (!options.empty() && !isDecision()); }
    bool isDecision() const { return !decides.isEmpty(); }

    std::shared_ptr<const LessonScope> scope;
    int line = 0;
    QString id;
    LessonText title;
    LessonText text;
    LessonText question;
    std::vector<Option> options;
    Pick pick = Pick::ByCondition;
    /// The name under which formulas find the learner's choice.
    QString decides;
    LessonText reveal;
    std::vector<Comparison> comparisons;
    /// What the prose claims.
    std::vector<Formula> checks;
    LessonText notes;
    LessonView view;
    LessonView revealedView;
    std::optional<Timing> timing;
};

struct Lesson {
    /// Its file's name, without a leading number or the extension.
    QString name;
    QString file;
    std::vector<Language> languages;
    LessonText title;
    LessonText summary;
    int minutes = 0;
    /// It plays steps of other lessons, to a timetable.
    bool isSequence = false;
    std::vector<LessonStep> steps;
};

} // namespace workset
