#include "ui/dialogs/models_dialog.h"

#include "core/base/lists.h"
#include "core/base/tr.h"
#include "core/models/remote/discovery.h"
#include "ui/kit/glossary.h"

#include <QDateTime>
#include <QPushButton>

namespace workset {
namespace {

bool isSameServer(const Endpoint& one, const Endpoint& other)
{
    return one.api == other.api && one.baseUrl == other.baseUrl;
}

} // namespace

ModelChoice choiceFor(const Endpoint& endpoint, const QString& model)
{
    return {keyOf(endpoint.api) + u':' + model, endpoint.baseUrl.toString(), endpoint.keyVariable};
}

ModelsDialog::ModelsDialog(QWidget* parent, Controller& controller)
    : FormDialog(parent, Tr::tr("Models and endpoints"), {}, Tr::tr("Save and use")), m_controller(controller),
      m_saved(Preferences::endpoints()), m_job([this](const Outcome& outcome) { showOutcome(outcome); })
{
    setMinimumWidth(fontMetrics().height() * 40);
    buildForm();
    listEndpoints();
    showError(m_saved ? m_profiles.problems().join(u'\n') : m_saved.error().message);
    connect(m_endpoints, &QComboBox::activated, this, &ModelsDialog::showEndpoint);
    connect(m_model, &QComboBox::currentTextChanged, this, &ModelsDialog::showProfile);
    connect(m_url, &QLineEdit::textEdited, this, &ModelsDialog::showProfile);
    start([this] { return apply(); });
    m_endpoints->setFocus();
}

void ModelsDialog::buildForm()
{
    const auto addRow = [this](const QString& label, QWidget* field, const QList<QPushButton*>& buttons,
                               const QString& help) {
        auto* row = new QHBoxLayout;
        row->setSpacing(6);
        field->setAccessibleName(label);
        row->addWidget(field, 1);
        for (QPushButton* each : buttons)
            row->addWidget(each);
        form().addRow(label, row);
        explainField(form(), field, help, row);
    };
    const auto outcomeOf = [](const Result<>& result, const QString& success) {
        return Outcome{result ? success : result.error().message, !result};
    };
    const auto storeTypedKey = [=, this] {
        const QByteArray secret = m_key->text().toUtf8();
        m_key->clear();
        probe(Tr::tr("Storing the key…"), [=](const Endpoint& at, const std::stop_token& stop) {
            return outcomeOf(storeKey(at, secret, stop),
                             Tr::tr("The key is in the system keychain, for %1 alone.").arg(originOf(at)));
        });
    };
    const auto forgetStoredKey = [=, this] {
        probe(Tr::tr("Removing the key…"), [=](const Endpoint& at, const std::stop_token& stop) {
            return outcomeOf(forgetKey(at, stop), Tr::tr("The keychain holds no key for %1.").arg(originOf(at)));
        });
    };
    const auto test = [this] {
        probe(Tr::tr("Asking for the list of models…"), [](const Endpoint& at, const std::stop_token& stop) -> Outcome {
            const Result<ApiKey> key = keyFor(at, stop);
            const Result<std::vector<ListedModel>> models = key ? listModels(at, *key, stop) : key.error();
            if (!models)
                return {models.error().message, true};
            Outcome outcome{Tr::tr("It works, with %1, and lists %Ln model(s).", nullptr, int(models->size()))
                                .arg(key->describeSource())};
            for (const ListedModel& model : *models)
                outcome.models.append(model.name);
            return outcome;
        });
    };

    m_api->addItems({Tr::tr("Anthropic Messages"), Tr::tr("OpenAI Responses"), Tr::tr("OpenAI Chat Completions"),
                     Tr::tr("Gemini")});
    m_api->setObjectName("api");
    m_url->setObjectName("baseUrl");
    m_variable->setObjectName("keyVariable");
    m_model->setObjectName("model");
    m_status->setObjectName("status");
    m_status->setMinimumHeight(2 * fontMetrics().height());
    m_status->setAlignment(Qt::AlignTop);
    m_key->setEchoMode(QLineEdit::Password);
    m_key->setPlaceholderText(Tr::tr("for the system keychain; never written to a file"));
    m_model->setEditable(true);
    m_model->setInsertPolicy(QComboBox::NoInsert);
    m_model->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_profileName->setFont(strongFont());
    m_remove = actionButton("remove", Tr::tr("Remove"), [this] { removeEndpoint(); });

    addRow(Tr::tr("Endpoint"), m_endpoints, {m_remove},
           Tr::tr("A provider, or a server of your own. Those that you have saved come first."));
    add(Tr::tr("API"), m_api,
        Tr::tr("The form of request that the server takes. Most local servers take Chat Completions."));
    add(Tr::tr("Base URL"), m_url, Tr::tr("The address of the server's API, as its own SDK takes it."));
    add(Tr::tr("Key variable"), m_variable,
        Tr::tr("The environment variable that holds the key. Only its name is saved."));
    addRow(Tr::tr("Key"), m_key,
           {actionButton("store", Tr::tr("Store"), storeTypedKey),
            actionButton("forget", Tr::tr("Forget"), forgetStoredKey)},
           Tr::tr("Instead of a variable, a key can be kept in the system keychain."));
    addRow(Tr::tr("Model"), m_model, {actionButton("test", Tr::tr("Test and list"), test)},
           Tr::tr("The model's name on that server."));
    form().addRow(QString(), m_status);
    add({}, m_profileName, entryOf(Term::Profile).explanation);
    add({}, m_profile);
}

void ModelsDialog::listEndpoints()
{
    m_offered = m_saved ? *m_saved : std::vector<SavedEndpoint>();
    for (const Endpoint& preset : presetEndpoints()) {
        if (std::ranges::none_of(m_offered,
                                 [&](const SavedEndpoint& saved) { return isSameServer(saved.endpoint, preset); }))
            m_offered.push_back({preset});
    }
    m_offered.push_back({{.name = Tr::tr("Another server…")}});
    m_endpoints->clear();
    for (const SavedEndpoint& offered : m_offered)
        m_endpoints->addItem(offered.endpoint.name);
    showEndpoint(0);
}

void ModelsDialog::showEndpoint(int index)
{
    const SavedEndpoint& shown = m_offered.at(size_t(index));
    const QStringList usual = usualKeyVariables(shown.endpoint);
    m_job.cancel();
    m_api->setCurrentIndex(int(shown.endpoint.api));
    m_url->setText(shown.endpoint.baseUrl.toString());
    m_variable->setText(shown.endpoint.keyVariable);
    m_variable->setPlaceholderText(usual.isEmpty() ? Tr::tr("an environment variable whose key may go to this URL")
                                                   : formatList(usual));
    m_key->clear();
    m_model->clear();
    m_model->addItems(shown.models);
    m_remove->setEnabled(m_saved && size_t(index) < m_saved->size());
    m_status->setText(Tr::tr("Test and list asks the server for its models. It sends nothing from your workspace."));
    showError({});
    showProfile();
}

void ModelsDialog::showProfile()
{
    const Result<Endpoint> at = endpoint();
    const Profile profile = m_profiles.forModel(m_model->currentText().trimmed(), at && isLocal(*at));
    m_profile->setProfile(profile);
    m_profileName->setText(m_model->currentText().trimmed().isEmpty() ? Tr::tr("Profile")
                           : profile.checked.isEmpty()
                               ? Tr::tr("Profile: %1").arg(profile.name)
                               : Tr::tr("Profile: %1, checked on %2").arg(profile.name, profile.checked));
}

Result<Endpoint> ModelsDialog::endpoint() const
{
    if (m_url->text().trimmed().isEmpty())
        return Error{Tr::tr("Give the server's base URL, such as http://localhost:8080/v1.")};
    return endpointAt(Api(m_api->currentIndex()), m_url->text().trimmed(), m_variable->text().trimmed());
}

void ModelsDialog::probe(const QString& doing, const Probe& work)
{
    const Result<Endpoint> at = endpoint();
    showError(at ? QString() : at.error().message);
    if (!at)
        return;
    m_status->setText(doing);
    m_job.start([work, at = *at](const std::stop_token& stop) { return work(at, stop); });
}

void ModelsDialog::showOutcome(const Outcome& outcome)
{
    m_status->setText(outcome.failed ? QString() : outcome.message);
    showError(outcome.failed ? outcome.message : QString());
    if (outcome.models.isEmpty())
        return;
    const QString typed = m_model->currentText();
    const QSignalBlocker keepsProfileEdits(typed.isEmpty() ? nullptr : m_model);
    m_model->clear();
    m_model->addItems(outcome.models);
    if (!typed.isEmpty())
        m_model->setCurrentText(typed);
}

Result<> ModelsDialog::saveEndpoints(const std::vector<SavedEndpoint>& endpoints)
{
    Result<> written = Preferences::setEndpoints(endpoints);
    if (written)
        m_saved = endpoints;
    return written;
}

void ModelsDialog::removeEndpoint()
{
    std::vector<SavedEndpoint> kept = *m_saved;
    kept.erase(kept.begin() + m_endpoints->currentIndex());
    if (const Result<> written = saveEndpoints(kept); !written)
        return showError(written.error().message);
    listEndpoints();
}

Result<> ModelsDialog::apply()
{
    // Saving over a file that could not be read would lose what it holds.
    const Result<Endpoint> at = m_saved ? endpoint() : m_saved.error();
    if (!at)
        return at.error();
    const QString model = m_model->currentText().trimmed();
    if (model.isEmpty())
        return Error{Tr::tr("Name a model, or press Test and list to choose one.")};
    if (!m_key->text().isEmpty())
        return Error{Tr::tr("Press Store to put the key in the system keychain, or clear that field.")};
    if (m_profile->isModified()) {
        Profile own = m_profile->profile();
        own.name = model;
        own.models = {model};
        own.description.clear();
        own.checked = QDate::currentDate().toString(Qt::ISODate);
        if (Result<> saved = m_profiles.save(own); !saved)
            return saved;
    }
    SavedEndpoint saved{*at, {model}};
    std::vector<SavedEndpoint> endpoints = *m_saved;
    std::erase_if(endpoints, [&](const SavedEndpoint& other) {
        const bool isSame = isSameServer(other.endpoint, *at);
        saved.models += isSame ? other.models : QStringList();
        return isSame;
    });
    saved.models.removeDuplicates();
    endpoints.insert(endpoints.begin(), saved);
    if (Result<> written = saveEndpoints(endpoints); !written)
        return written;
    m_controller.chooseModel(choiceFor(*at, model));
    return {};
}

} // namespace workset
