#include "ui/panels/block_panel.h"

#include "core/analysis/request_json.h"
#include "core/analysis/retrievals.h"
#include "core/base/phrasebook.h"
#include "core/base/tr.h"
#include "core/context/block_text.h"
#include "core/trace/shown_label.h"
#include "ui/kit/glossary.h"
#include "ui/kit/painting.h"
#include "ui/panels/before_after_dialog.h"
#include "ui/panels/block_document.h"
#include "ui/panels/reduction_wording.h"

#include <QGridLayout>
#include <QScopedValueRollback>

namespace workset {
namespace {

/// The first call on the branch whose request had the block.
CallId entryOf(const Selection& selection, BlockId block)
{
    for (const CallId call : selection.calls()) {
        const std::vector<Slot>& added = selection.trace().calls[call].window.tail;
        if (std::ranges::find(added, block, &Slot::block) != added.end())
            return call;
    }
    return {};
}

bool isCited(const Overview& overview, const Block& block)
{
    return overview.answer && std::ranges::any_of(overview.answer->citations, [&](const Citation& citation) {
               return std::ranges::any_of(block.origin.files, [&](const FileSpan& span) {
                   const int line = citation.place.firstLine;
                   return line > 0 && span.firstLine <= line && line <= span.lastLine &&
                          span.path == citation.place.path;
               });
           });
}

} // namespace

BlockPanel::BlockPanel(Controller& controller)
    : Panel("block", Tr::tr("Block"),
            Tr::tr(
                "The selected block's text. Double-click a path or a hit to open that file; browsing admits nothing.")),
      m_controller(controller), m_selection(controller.selection()),
      m_tabs(new Segments(
          Segments::Quiet,
          {{Tr::tr("Text"), Tr::tr("The block as a person would read it")},
           {Tr::tr("Tokens"), Tr::tr("The exact text, with each token tinted")},
           {Tr::tr("Request"), Tr::tr("The selected call's whole request")},
           {Tr::tr("Candidates"), Tr::tr("What a retrieval weighed, with scores, and what missed the cut")}})),
      m_title(new LineLabel(strongFont(), &Theme::text)), m_facts(new LineLabel(smallFont(), &Theme::muted)),
      m_add(new QPushButton(Tr::tr("Add to window"))), m_compare(new QPushButton(Tr::tr("Before/after"))),
      m_view(new TextView), m_cards(new CardList(controller)), m_candidates(new CandidateList),
      m_job([this](const Page& page) { showPage(page); })
{
    m_tabs->setAccessibleName(Tr::tr("View"));
    addToTitle(m_tabs);
    m_title->setFont(smallFont(QFont::DemiBold));
    m_title->setObjectName("blockTitle");
    m_facts->setObjectName("blockFacts");
    m_title->setToolTip(tipOn(Term::Block));
    m_add->setFont(smallFont());
    m_add->setToolTip(plainTip(Tr::tr("Put this file in the next request. It can be undone.")));
    m_add->hide();
    m_compare->setObjectName("blockCompare");
    m_compare->setFont(smallFont());
    m_compare->setToolTip(Tr::tr("See this beside the text that it replaced, and what was dropped"));
    auto* header = new QGridLayout;
    header->setContentsMargins(6, 0, 6, 0);
    header->setVerticalSpacing(0);
    header->addWidget(m_title, 0, 0);
    header->addWidget(m_facts, 1, 0);
    header->addWidget(m_add, 0, 1, 2, 1);
    header->addWidget(m_compare, 0, 2, 2, 1);
    header->setColumnStretch(0, 1);
    body().addLayout(header);
    body().addWidget(m_view, 1);
    body().addWidget(m_cards, 1);
    body().addWidget(m_candidates, 1);
    m_candidates->hide();
    m_view->setMinimumHeight(48);
    m_view->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    setFocusProxy(m_view);

    for (const auto signal : {&Selection::callChanged, &Selection::focusChanged, &Selection::overviewChanged})
        connect(&m_selection, signal, this, &BlockPanel::refresh);
    connect(&m_selection, &Selection::focusChanged, this, [this] {
        if (m_tabs->current() >= RequestTab && !m_selection.isFocusAutomatic() && m_selection.file())
            showTab(TextTab);
    });
    connect(m_tabs, &Segments::chosen, this, &BlockPanel::refresh);
    connect(m_view, &TextView::lineActivated, this, [this](int line) {
        if (const std::optional<FileSpan> place = placeAt(line))
            m_controller.visit(*place);
    });
    connect(m_view, &TextView::currentLineChanged, this, [this](int line) {
        if (!m_controller.choices().byHand || !m_view->hasFocus() || m_isLoading || line < 1)
            return;
        if (const std::optional<FileSpan> place = placeAt(line))
            m_controller.suggestReading(*place);
    });
    connect(m_view, &TextView::currentLineChanged, this, &BlockPanel::noteCursor);
    connect(m_view, &TextView::highlightingUnavailable, this,
            [this](const QString& why) { setNote(Tr::tr("no colours"), plainTip(why)); });
    connect(m_compare, &QPushButton::clicked, this,
            [this] { showBeforeAndAfter(m_controller, m_selection.block(), this); });
    connect(m_cards, &CardList::originalChosen, this,
            [this](BlockId block, const FileSpan& rows) { m_selection.selectBlock(m_selection.call(), block, rows); });
    connect(m_candidates, &CandidateList::placeChosen, this, [this](const FileSpan& place) {
        // A folder has no text to show.
        if (std::ranges::binary_search(m_selection.files(), place.path, {}, &FileEntry::path)) {
            m_controller.visit(place);
            showTab(TextTab);
        }
    });
    connect(m_add, &QPushButton::clicked, this,
            [this] { m_controller.addFile({m_selection.file().value_or(FileSpan()).path}); });
    refresh();
}

void BlockPanel::showTab(Tab tab)
{
    m_tabs->setCurrent(tab);
    refresh();
}

void BlockPanel::refresh()
{
    const CallId call = m_selection.call();
    const bool showsRequest = m_tabs->current() == RequestTab && call;
    const Vocabulary vocabulary =
        (call ? m_selection.snapshot().profileOf(call) : m_controller.setup().seat.profile).tokens.vocabulary;
    m_view->setTokenBoundaries(m_tabs->current() == TokensTab ? std::optional(vocabulary) : std::nullopt);
    m_add->setVisible(m_selection.file() && !showsRequest && m_controller.isEditable());
    m_job.cancel();
    if (m_tabs->current() == CandidatesTab) {
        showCandidates();
    } else if (showsRequest) {
        m_job.start([trace = m_selection.trace(), call, name = m_selection.callName()](const std::stop_token&) {
            const QByteArray bytes = trace.wireBytesOf(call);
            const QString facts =
                bytes.isEmpty()
                    ? Tr::tr("Nothing goes on a wire for this model, so this is the neutral form")
                    : Tr::tr("The exact body, %1, for %2").arg(formatBytes(bytes.size()), trace.calls[call].endpoint);
            return Page{Tr::tr("Request · %1").arg(name),
                        facts,
                        {.text = bytes.isEmpty() ? requestJson(trace, call).dump(2) : bytes,
                         .fileName = "request.json",
                         .firstLine = 0,
                         .wrap = true}};
        });
    } else if (m_selection.file()) {
        browse(*m_selection.file());
    } else {
        showPage(m_selection.block() ? blockPage(m_selection.block()) : Page());
    }
}

void BlockPanel::showCandidates()
{
    const Trace& trace = m_selection.trace();
    const auto isRanked = [&](BlockId block) { return trace.blocks.contains(block) && trace.blocks[block].retrieval; };
    if (!m_selection.file() || !isRanked(m_ranked))
        m_ranked = m_selection.block();
    const std::vector<Slot>& window = m_selection.window();
    for (auto slot = window.rbegin(); slot != window.rend() && !isRanked(m_ranked); ++slot)
        m_ranked = slot->block;

    const std::optional<Retrieval> retrieval = isRanked(m_ranked) ? trace.blocks[m_ranked].retrieval : std::nullopt;
    m_title->setText(!retrieval                   ? QString()
                     : retrieval->query.isEmpty() ? titleOf(trace.blocks[m_ranked])
                                                  : Tr::tr("For “%1”").arg(oneLine(retrieval->query, 300)));
    m_facts->setText(retrieval ? describeRetrieval(*retrieval) : QString());
    m_facts->setToolTip(tipOn(Term::Score));
    m_candidates->showRetrieval(retrieval,
                                Tr::tr("Nothing in this call was chosen by rank. Searches of the index, repo "
                                       "maps, tiers and the catalogue show their candidates here."));
    for (QWidget* other : std::initializer_list<QWidget*>{m_view, m_cards, m_add, m_compare})
        other->hide();
    m_candidates->show();
    setFocusProxy(m_candidates);
}

void BlockPanel::showPage(const Page& page)
{
    m_candidates->hide();
    m_title->setText(page.title);
    m_facts->setText(page.facts);
    const CallId call = m_selection.call();
    m_facts->setToolTip(page.block && call ? tipOn(m_selection.trace().blocks[page.block].kind,
                                                   m_selection.snapshot().figures[call].sizeBasis, Term::Framing)
                                           : tipOn(Term::Token));
    m_path = page.path;
    m_view->setPlaceholder(page.title.isEmpty() ? Tr::tr("Select a block or a file to read it.")
                           : page.block         ? whyNoText(m_selection.trace().blocks[page.block])
                           : !m_selection.run().workspace
                               ? Tr::tr("Only the lines that a block showed are kept. The file itself is in the folder "
                                        "that the run was made in.")
                               : Tr::tr("There is no text."));
    m_compare->setVisible(page.block && reductionKindOf(m_selection.trace().blocks[page.block]));
    // Lines that a search has marked can be shown only in the text.
    const bool showsCards = m_tabs->current() == TextTab &&
                            (m_selection.isFocusAutomatic() || page.document.markedLines.isEmpty()) &&
                            m_cards->showBlock(m_selection.call(), page.block);
    m_view->setHidden(showsCards);
    m_cards->setHidden(!showsCards);
    setFocusProxy(showsCards ? static_cast<QWidget*>(m_cards) : m_view);
    const QScopedValueRollback loading(m_isLoading, true);
    m_view->setDocument(page.document);
    noteCursor(m_view->currentLine() > 0 || page.document.markedLines.isEmpty() ? m_view->currentLine()
                                                                                : page.document.markedLines.first());
}

BlockPanel::Page BlockPanel::blockPage(BlockId id) const
{
    const Block& block = m_selection.trace().blocks[id];
    const std::vector<Slot>& window = m_selection.window();
    const auto slot = std::ranges::find(window, id, &Slot::block);
    QStringList facts;
    Tokens framing = 0;
    if (slot == window.end()) {
        facts.append(Tr::tr("not in this call's window"));
    } else {
        facts.append(Tr::tr("%1 tokens, %2")
                         .arg(formatCount(m_selection.sizes()[size_t(slot - window.begin())]),
                              nameOf(block.content.type() == ContentType::Absent
                                         ? Basis::Estimated
                                         : m_selection.snapshot().figures[m_selection.call()].sizeBasis)));
        const TokenRules& rules = m_selection.snapshot().profileOf(m_selection.call()).tokens;
        const std::optional<Tokens> ofText = rules.exact ? block.content.knownCount(rules.vocabulary) : std::nullopt;
        framing = ofText ? m_selection.sizes()[size_t(slot - window.begin())] - *ofText : 0;
    }
    if (const CallId entered = entryOf(m_selection, id);
        entered && m_selection.trace().calls[entered].status != CallStatus::Preview)
        facts.append(Tr::tr("entered at call %1").arg(numberOf(entered)));
    if (block.retrieval) {
        facts.append(block.retrieval->caveat.isEmpty()
                         ? Tr::tr("ranking: %1").arg(shownKey(keyOf(block.retrieval->method)))
                         : shownText(block.retrieval->caveat));
    }
    if (isCited(m_selection.overview(), block))
        facts.append(Tr::tr("cited in the answer"));
    if (m_tabs->current() == TokensTab && framing > 0)
        facts.insert(1, Tr::tr("%1 of them framing").arg(formatCount(framing)));
    if (m_tabs->current() == TokensTab && m_selection.call() &&
        !m_selection.snapshot().profileOf(m_selection.call()).tokens.exact)
        facts.prepend(Tr::tr("boundaries from a stand-in vocabulary"));
    if (const std::optional<ReductionKind> kind = reductionKindOf(block))
        facts.prepend(reductionName(*kind, block));

    const BlockDocument shown = blockDocument(block, m_selection.marked(), m_tabs->current() == TokensTab);
    return {titleOf(block), facts.join(" · "), shown.document, shown.path, id};
}

void BlockPanel::browse(const FileSpan& place)
{
    const std::optional<Workspace>& workspace = m_selection.run().workspace;
    if (!workspace)
        return showPage({place.path, Tr::tr("The trace does not hold these lines. Resume it to read the workspace.")});
    m_job.start([workspace = *workspace, place,
                 meter = Meter(m_controller.setup().seat.profile.tokens)](const std::stop_token&) {
        const Result<QByteArray> text = workspace.text(place.path);
        if (!text)
            return Page{place.path, text.error().message};
        const Block whole = addedFileBlock({place.path}, *text);
        return Page{place.path,
                    Tr::tr("Browsing · %1 tokens to add, %2")
                        .arg(formatCount(meter.of(whole)), nameOf(meter.basisOf(whole.content))),
                    blockDocument(whole, place, false).document, place.path};
    });
}

std::optional<FileSpan> BlockPanel::placeAt(int line) const
{
    if (!m_path.isEmpty())
        return FileSpan{m_path, line, line};
    for (const Citation& citation : findCitations(lineOf(m_view->document(), line), m_selection.files())) {
        if (citation.exists)
            return citation.place;
    }
    return std::nullopt;
}

void BlockPanel::noteCursor(int line)
{
    line = std::max(line, 1);
    m_selection.setCursor(m_path.isEmpty() ? std::nullopt
                                           : std::optional(Bookmark{m_path, line, lineOf(m_view->document(), line)}));
}

} // namespace workset
