#include "ui/dialogs/index_dialog.h"

#include "core/analysis/retrievals.h"
#include "core/models/remote/embeddings.h"
#include "core/retrieval/index/index_wording.h"
#include "ui/dialogs/embeddings_dialog.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/kit/candidate_list.h"
#include "ui/kit/glossary.h"
#include "ui/kit/line_label.h"
#include "ui/kit/painting.h"
#include "ui/viewer/text_view.h"

#include <QHeaderView>
#include <QPointer>
#include <QProgressBar>
#include <QPushButton>

namespace workset {
namespace {

enum class IndexAction : quint8 { Look, Update, Search, Clear };

struct IndexOutcome {
    std::optional<Workspace> workspace;
    std::optional<IndexStatus> status;
    std::optional<Retrieval> retrieval;
    QString news;
    QStringList problems;
};

IndexOutcome actOnIndex(IndexAction action, const Workspace& listed, const std::optional<Embedder>& embedder,
                        const ChunkQuery& query, const IndexWatch& watch)
{
    // Listed again, as files may have come and gone.
    const Result<Workspace> workspace = Workspace::open(listed.source(), listed.filter(), watch.stop);
    if (!workspace)
        return {.problems = {workspace.error().message}};
    ChunkIndex index(workspace->source());
    index.setEmbedder(embedder);
    IndexOutcome outcome{*workspace};
    if (action == IndexAction::Clear) {
        if (const Result<> cleared = index.clear(); !cleared)
            outcome.problems += cleared.error().message;
    } else if (action == IndexAction::Update) {
        if (const Result<IndexUpdate> update = index.update(*workspace, watch)) {
            outcome.news = describeUpdate(*update);
            outcome.problems += update->embeddingFailure;
        } else {
            outcome.problems += update.error().message;
        }
    } else if (action == IndexAction::Search) {
        if (const Result<ChunkSearch> search = index.search(*workspace, query, watch)) {
            outcome.news = describeRetrieval(search->retrieval);
            outcome.retrieval = search->retrieval;
        } else {
            outcome.problems += search.error().message;
        }
    }
    if (const Result<IndexStatus> status = index.status(*workspace, watch))
        outcome.status = *status;
    outcome.problems += index.storageProblem();
    outcome.problems.removeAll(QString());
    return outcome;
}

Result<TextDocument> chunkDocument(const Workspace& workspace, const FileSpan& place)
{
    const Result<QByteArray> text = workspace.text(place.path, mostIndexedBytes);
    if (!text)
        return text.error();
    return TextDocument{.text = chunkText(splitLines(*text), {place.firstLine, place.lastLine}),
                        .fileName = place.path,
                        .firstLine = place.firstLine,
                        .wrap = true};
}

/// Enter is for searching. Qt would also pass it to a default button, even that of the question which it has just
/// opened.
void dropDefaultButton(const QDialog& dialog)
{
    for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
        button->setDefault(false);
    }
}

class IndexDialog : public FormDialog {
public:
    IndexDialog(QWidget* parent, Controller& controller, Workspace workspace)
        : FormDialog(parent, Tr::tr("Index of %1").arg(workspace.source()), {}, {}), m_controller(controller),
          m_workspace(std::move(workspace)), m_job([this](const IndexOutcome& outcome) { adopt(outcome); }),
          m_reading([this](const Result<TextDocument>& chunk) {
              chunk ? m_text->setDocument(*chunk) : showError(chunk.error().message);
          })
    {
        layOutStatus();
        layOutSearch();
        connect(&controller, &Controller::choicesChanged, this, [this] {
            if (m_controller.choices().grants.embeddings != m_endpoint)
                run(IndexAction::Look);
        });
        resize(fontMetrics().height() * 56, fontMetrics().height() * 36);
        start();
        dropDefaultButton(*this);
        m_query->setFocus();
        run(IndexAction::Look);
    }

private:
    void addRow(std::initializer_list<QWidget*> widgets)
    {
        auto* row = new QHBoxLayout;
        row->setSpacing(8);
        for (QWidget* widget : widgets)
            row->addWidget(widget, qobject_cast<QPushButton*>(widget) ? 0 : 1);
        form().addRow(row);
    }

    void layOutStatus()
    {
        m_state->setObjectName("indexState");
        m_ranking->setObjectName("indexRanking");
        m_news->setObjectName("indexNews");
        m_state->setToolTip(plainTip(Tr::tr(
            "The index holds the files in chunks of a few lines. It is stale for a file that has changed since.")));
        m_ranking->setToolTip(plainTip(
            Tr::tr("BM25 ranks chunks by the words that they share with the query. Embeddings rank them by meaning.")));
        m_news->setToolTip(tipOn(Term::Score));
        m_progress->setTextVisible(false);
        m_progress->setFixedHeight(6);
        m_progress->setAccessibleName(Tr::tr("Progress"));
        m_stop = actionButton("stopIndex", Tr::tr("S&top"), [this] {
            run(IndexAction::Look);
            m_wasStopped = true;
        });
        m_update = actionButton("updateIndex", Tr::tr("&Update"), [this] { askAndRun(IndexAction::Update); });
        addRow({m_state, m_progress, m_stop, m_update,
                actionButton("clearIndex", Tr::tr("C&lear…"), [this] { askToClear(); })});
        addRow({m_ranking, actionButton("embeddings", Tr::tr("&Embeddings…"),
                                        [this] { showEmbeddingSettings(this, m_controller); })});
        m_files->setObjectName("staleFiles");
        m_files->setAccessibleName(Tr::tr("Stale files"));
        m_files->setRootIsDecorated(false);
        m_files->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_files->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
        add({}, m_files)->hide();
    }

    void layOutSearch()
    {
        const auto search = [this] {
            if (!m_query->text().trimmed().isEmpty())
                askAndRun(IndexAction::Search);
        };
        m_query->setObjectName("indexQuery");
        m_query->setAccessibleName(Tr::tr("Search the index"));
        m_query->setPlaceholderText(Tr::tr("Try a question or some words"));
        connect(m_query, &QLineEdit::returnPressed, this, search);
        addRow({m_query, actionButton("searchIndex", Tr::tr("&Search"), search)});
        add({}, m_news);
        auto* results = new QWidget;
        auto* sides = new QHBoxLayout(results);
        sides->setContentsMargins({});
        sides->addWidget(m_candidates, 2);
        sides->addWidget(m_text, 3);
        m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        m_candidates->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        results->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        add({}, results);
        m_text->setPlaceholder(Tr::tr("Select a candidate to read it."));
        showCandidates(std::nullopt);
        connect(m_candidates, &CandidateList::placeHighlighted, this,
                [this](const FileSpan& place) { showText(place); });
    }

    void askToClear()
    {
        auto* question = new FormDialog(this, Tr::tr("Clear the index"),
                                        Tr::tr("Delete this workspace's index? It is built again when it is next "
                                               "needed, and every chunk must then be embedded again."),
                                        Tr::tr("Clear"));
        connect(question, &QDialog::accepted, this, [this] { run(IndexAction::Clear); });
        question->start();
    }

    void askAndRun(IndexAction action)
    {
        const std::optional<Embedder> embedder = embedderOf(m_controller.choices().grants);
        if (!embedder || !embedder->isRemote || embedder->space() == m_agreedSpace)
            return run(action);
        auto* question = new FormDialog(this, Tr::tr("Send the workspace?"),
                                        embeddingQuestion(m_workspace) + "\n\n" + embedder->space(), Tr::tr("Send"));
        connect(question, &QDialog::finished, this, [this, action, space = embedder->space()](int answer) {
            m_agreedSpace = answer == QDialog::Accepted ? space : QString();
            run(action);
        });
        question->start();
        dropDefaultButton(*question);
        question->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Cancel)->setFocus();
    }

    void run(IndexAction action)
    {
        m_endpoint = m_controller.choices().grants.embeddings;
        m_wasStopped = false;
        showError({});
        showBusy(action != IndexAction::Look);
        const auto progress = [dialog = QPointer(this)](const QString& what, qint64 done, qint64 total) {
            QMetaObject::invokeMethod(qApp, [=] {
                if (dialog)
                    dialog->showProgress(what, done, total);
            });
        };
        const auto agrees = [space = m_agreedSpace](const Embedder& embedder) { return embedder.space() == space; };
        const IndexRule& rule = m_controller.choices().strategy.index;
        m_job.start([=, workspace = m_workspace, embedder = embedderOf(m_controller.choices().grants),
                     query = ChunkQuery{m_query->text(), rule.ranking, rule.results, rule.perFile}](
                        const std::stop_token& stop) {
            return actOnIndex(action, workspace, embedder, query, {stop, progress, agrees});
        });
    }

    void showBusy(bool isBusy)
    {
        m_progress->setRange(0, 1);
        m_progress->setValue(0);
        m_progress->setVisible(isBusy);
        m_stop->setVisible(isBusy);
        m_update->setHidden(isBusy);
    }

    void showProgress(const QString& what, qint64 done, qint64 total)
    {
        if (m_progress->isHidden())
            return;
        m_state->setColour(&Theme::text);
        m_state->setText(Tr::tr("%1: %2 of %3").arg(what, formatCount(done), formatCount(total)));
        m_progress->setRange(0, int(total));
        m_progress->setValue(int(done));
    }

    void adopt(const IndexOutcome& outcome)
    {
        constexpr qsizetype mostListed = 500;
        showBusy(false);
        showError(outcome.problems.join(u'\n'));
        m_news->setText(m_wasStopped ? Tr::tr("Stopped. What was done is kept.") : outcome.news);
        m_workspace = outcome.workspace.value_or(m_workspace);
        showCandidates(outcome.retrieval);
        if (!outcome.status)
            return m_state->setText({});
        const IndexStatus& status = *outcome.status;
        m_state->setText(describeFreshness(status) + (status.files > 0 ? " · " + describeContents(status) : QString()));
        m_state->setColour(status.files > 0 && status.stale.count() > 0 ? &Theme::bad : &Theme::text);
        m_ranking->setText(describeRanking(status, embedderOf(m_controller.choices().grants)));
        const auto files = notableFiles(status).mid(0, mostListed);
        m_files->refill([&] {
            for (const auto& [path, state] : files) {
                auto* row = new QTreeWidgetItem(m_files);
                RowList::setCell(row, 0, path, {.elidesMiddle = true});
                RowList::setCell(row, 1, state, {.ink = &Theme::muted});
            }
        });
        m_files->setFixedHeight(std::min(int(files.size()), 5) * std::max(0, m_files->sizeHintForRow(0)) + 4);
        m_files->setHidden(files.isEmpty());
    }

    void showCandidates(const std::optional<Retrieval>& retrieval)
    {
        m_candidates->showRetrieval(retrieval, Tr::tr("A search shows what the search tool would return, and the "
                                                      "nearest misses. It updates the index first."));
        m_reading.cancel();
        m_text->setDocument({});
        if (retrieval && !retrieval->candidates.empty())
            showText(retrieval->candidates.front().place);
    }

    void showText(const FileSpan& place)
    {
        m_reading.start(
            [workspace = m_workspace, place](const std::stop_token&) { return chunkDocument(workspace, place); });
    }

    Controller& m_controller;
    Workspace m_workspace;
    std::optional<EmbeddingEndpoint> m_endpoint;
    QString m_agreedSpace;
    bool m_wasStopped = false;
    LineLabel* m_state = new LineLabel(strongFont(), &Theme::text);
    LineLabel* m_ranking = new LineLabel(font(), &Theme::muted);
    LineLabel* m_news = new LineLabel(smallFont(), &Theme::muted);
    QProgressBar* m_progress = new QProgressBar;
    QPushButton* m_stop = nullptr;
    QPushButton* m_update = nullptr;
    RowList* m_files = new RowList(2);
    QLineEdit* m_query = new QLineEdit;
    CandidateList* m_candidates = new CandidateList;
    TextView* m_text = new TextView;
    LatestJob<IndexOutcome> m_job;
    LatestJob<Result<TextDocument>> m_reading;
};

} // namespace

void showIndex(QWidget* parent, Controller& controller)
{
    if (const std::optional<Workspace>& workspace = controller.selection().run().workspace)
        new IndexDialog(parent, controller, *workspace);
    else
        emit controller.problem(Tr::tr("An index belongs to a folder. Open one, or resume this trace."));
}

} // namespace workset
