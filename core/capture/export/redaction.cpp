#include "core/capture/export/redaction.h"

#include "core/analysis/kept_figures.h"
#include "core/base/language.h"
#include "core/capture/export/aliases.h"
#include "core/capture/export/text_walk.h"
#include "core/tokens/tokenizer.h"

#include <QDir>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace workset {
namespace {

/// What a field holds, where its text is not simply dropped with all the rest.
struct FieldUse {
    std::string_view key;
    const char* kind;
    bool mayBeWellKnown;
};
constexpr std::array fieldUses{FieldUse{"tool", "tool", true},          FieldUse{"model", "model", true},
                               FieldUse{"name", "name", true},          FieldUse{"strategy", "name", true},
                               FieldUse{"key", "material", true},       FieldUse{"harness", "harness", true},
                               FieldUse{"version", "version", true},    FieldUse{"path", "file", false},
                               FieldUse{"tool_call_id", "id", false},   FieldUse{"cache_scope", "scope", false},
                               FieldUse{"endpoint", "endpoint", false}, FieldUse{"source", "source", false},
                               FieldUse{"value", "value", false}};

struct Learning {
    void visit(std::string_view, const QString& text) { masker.learn(text.toUtf8()); }
    void visit(std::string_view, const Reason::Argument& argument)
    {
        if (const auto* text = std::get_if<QString>(&argument))
            masker.learn(text->toUtf8());
    }
    void visit(std::string_view, const Content& content)
    {
        if (content.type() != ContentType::Text || met.contains(content.digest()) || stop.stop_requested())
            return;
        met.insert(content.digest());
        masker.learn(content.bytes());
    }

    Masker& masker;
    std::stop_token stop;
    QSet<Digest> met;
};

/// Without text, a block is known by its tool, its file or its kind.
QString labelWithoutText(const Trace& trace, const Block& block)
{
    const Origin& origin = block.origin;
    if (block.kind == BlockKind::System || block.kind == BlockKind::ToolCall)
        return {};
    const QString subject = origin.subagent            ? trace.agents[origin.subagent].name
                            : origin.files.size() == 1 ? origin.files.front().path
                            : origin.material          ? trace.materials[origin.material].key
                                                       : QString();
    const QString label = QString(origin.toolName + u' ' + subject).trimmed();
    return label.isEmpty() ? nameOf(block.kind) : label;
}

/// Its length is its size in tokens, and a provider's compaction must still be known for one.
QByteArray opaqueStandInFor(const Content& content)
{
    const QByteArray start = isProviderCompaction({.content = content}) ? R"({"type":"compaction"})" : "{}";
    return start.leftJustified(content.bytes().size(), ' ', true);
}

} // namespace

/// Gives every field that can hold text its stand-in.
class Redactor::Fields {
public:
    explicit Fields(Disclosure chosen) : disclosure(chosen), masker(QDir::homePath()) {}

    void visit(std::string_view key, QString& text)
    {
        if (text.isEmpty())
            return;
        if (disclosure == Disclosure::Masked) {
            text = maskedOnce(text);
            return;
        }
        const auto* use = std::ranges::find(fieldUses, key, &FieldUse::key);
        text = use == fieldUses.end() ? QString()
               : use->mayBeWellKnown  ? aliases.unlessWellKnown(text, QLatin1String(use->kind))
                                      : aliases.of(text, QLatin1String(use->kind));
    }

    void visit(std::string_view, Reason::Argument& argument)
    {
        static const QRegularExpression price(R"(\A<?\$[\d.,]{1,12}\z)");
        auto* text = std::get_if<QString>(&argument);
        if (!text || text->contains(price))
            return;
        const QString alias = aliases.given(*text);
        *text = disclosure == Disclosure::Masked ? maskedOnce(*text) : alias.isEmpty() ? leftOut : alias;
    }

    void visit(std::string_view key, Content& content)
    {
        if (content.isEmpty())
            return;
        auto known = m_contents.find(content.digest());
        if (known == m_contents.end())
            known = m_contents.insert(content.digest(), standInFor(content, key == "detail"));
        content = *known;
    }

    Document redacted(const Document& document, Profile& profile)
    {
        Document copy = document;
        visit("name", copy.name);
        if (profile.name.isEmpty()) {
            const bool keepsText = disclosure == Disclosure::Masked && !document.name.startsWith(u':');
            copy.json = Content::text(keepsText ? masker.masked(document.json.bytes())
                                                : Json::object({{"name", copy.name}, {"title", copy.name}}).dump());
            return copy;
        }
        visit("name", profile.name);
        visit("version", profile.checked);
        visit({}, profile.description);
        profile.models.clear();
        return documentOf(profile);
    }

    const Disclosure disclosure;
    const QString leftOut = Tr::tr("[text left out]");
    Masker masker;
    Aliases aliases;

private:
    QString maskedOnce(const QString& text)
    {
        auto known = m_labels.find(text);
        return known != m_labels.end() ? *known : *m_labels.insert(text, masker.maskedLabel(text));
    }

    /// What differed goes on differing, by a mark in its format that says nothing of the text.
    Content standInFor(const Content& content, bool isList)
    {
        const bool keepsText = disclosure == Disclosure::Masked && isReadableText(content);
        const QString mark = (keepsText ? QString() : leftOutFormat) + m_salt + QString::number(m_contents.size());
        switch (content.type()) {
        case ContentType::Absent: return Content::of(ContentType::Absent, {}, mark, {}, content.statedTokens());
        case ContentType::Opaque: return Content::opaque(opaqueStandInFor(content), mark);
        case ContentType::Image: return Content::image(mark.toLatin1(), "image", content.pixels());
        case ContentType::Text: break;
        }
        // A list's length is a figure.
        const QByteArray text = disclosure == Disclosure::Masked ? masker.masked(content.bytes())
                                : isList ? QByteArray("…\n").repeated(content.bytes().count('\n'))
                                         : leftOut.toUtf8();
        if (disclosure == Disclosure::Masked && text == content.bytes() && content.format().isEmpty())
            return content;
        const Content standIn = Content::of(ContentType::Text, text, mark, {}, 0);
        for (const Vocabulary vocabulary : {Vocabulary::O200k, Vocabulary::Cl100k})
            standIn.rememberCount(vocabulary, countTokens(content, vocabulary));
        return standIn;
    }

    const QString m_salt = QString::number(QRandomGenerator::global()->generate(), 36) + u'-';
    QHash<Digest, Content> m_contents;
    QHash<QString, QString> m_labels;
};

Redactor::Redactor(Disclosure disclosure, std::span<const Snapshot> originals, std::stop_token stop)
    : m_fields(std::make_unique<Fields>(disclosure)), m_stop(std::move(stop))
{
    if (disclosure != Disclosure::Masked)
        return;
    Learning learning{m_fields->masker, m_stop};
    for (const Snapshot& original : originals) {
        Trace trace = original.trace;
        trace.wireChunks = {};
        walkText(trace, learning);
        for (const Recording& recording : trace.recordings)
            m_fields->masker.learnIdentifier(recording.session.toUtf8());
    }
}

Redactor::~Redactor() = default;

Disclosure Redactor::disclosure() const
{
    return m_fields->disclosure;
}

Snapshot Redactor::redacted(const Snapshot& original)
{
    if (disclosure() == Disclosure::Everything)
        return original;
    std::vector<std::vector<Finding>> findings;
    for (BranchId branch{0}; original.trace.branches.contains(branch); ++branch.value)
        findings.push_back(findingsOf(original, original.trace.callsOf(branch), m_stop));
    if (m_stop.stop_requested())
        return {};

    Snapshot copy = original;
    Trace& trace = copy.trace;
    trace.wireChunks = {};
    trace.documents = {};
    for (CallId id{0}; trace.calls.contains(id); ++id.value)
        trace.calls.edit(id).wire.clear();
    // Reasons quote materials' keys, which must be known by then.
    for (Material material : trace.materials)
        m_fields->visit("key", material.key);
    walkText(trace, *m_fields);
    for (DocumentId id{0}; original.trace.documents.contains(id); ++id.value) {
        if (!copy.profiles.contains(id))
            copy.profiles.append({});
        trace.documents.append(m_fields->redacted(original.trace.documents[id], copy.profiles.edit(id)));
    }
    for (ListingId id{0}; trace.listings.contains(id); ++id.value)
        std::ranges::sort(trace.listings.edit(id).files, {}, &FileEntry::path);
    for (BlockId id{0}; disclosure() == Disclosure::SizesOnly && trace.blocks.contains(id); ++id.value)
        trace.blocks.edit(id).origin.label = labelWithoutText(trace, trace.blocks[id]);
    for (CallId id{0}; copy.figures.contains(id); ++id.value)
        alignWithText(trace, copy.figures.edit(id));
    keepFindings(trace, findings);
    return copy;
}

QString Redactor::redactedName(const QString& name, const QString& kind)
{
    switch (disclosure()) {
    case Disclosure::Everything: break;
    case Disclosure::Masked: return m_fields->masker.maskedLabel(name);
    case Disclosure::SizesOnly: return m_fields->aliases.unlessWellKnown(name, kind);
    }
    return name;
}

MaskTally Redactor::tally() const
{
    return m_fields->masker.tally();
}

Trace savableCopy(const Snapshot& redacted, Disclosure disclosure)
{
    Trace copy = redacted.trace;
    if (disclosure == Disclosure::Everything)
        return copy;
    keepFigures(copy, redacted.figures);
    const WordingIn stored(Language::English);
    copy.events.append({.why = {Rule::LogProblem, {describeDisclosure(disclosure)}},
                        .branch = copy.latestBranch(),
                        .afterCall = copy.calls.lastId(),
                        .afterEntry = copy.history.lastId()});
    return copy;
}

QString describeDisclosure(Disclosure disclosure)
{
    switch (disclosure) {
    case Disclosure::Everything: break;
    case Disclosure::Masked:
        return Tr::tr("Likely secrets and home folders are masked in this copy. The figures are the original's.");
    case Disclosure::SizesOnly:
        return Tr::tr("All text is left out of this copy, and names are replaced. The figures are the original's.");
    }
    return {};
}

QString describeTally(const MaskTally& tally)
{
    if (tally.places == 0)
        return Tr::tr("No likely secret or home folder was found.");
    return Tr::tr("Found %1 and %2, in %3.")
        .arg(Tr::tr("%Ln likely secret(s)", nullptr, tally.secrets),
             Tr::tr("%Ln home folder(s)", nullptr, tally.homeFolders), Tr::tr("%Ln place(s)", nullptr, tally.places));
}

} // namespace workset
