#pragma once

#include "ui/dialogs/form_dialog.h"
#include "ui/dialogs/profile_form.h"
#include "ui/state/controller.h"

namespace workset {

/// The choice that stands for a model at a saved endpoint.
ModelChoice choiceFor(const Endpoint& endpoint, const QString& model);

/// The settings page: adds an endpoint, tests it, lists its models, stores its key and edits a model's profile.
class ModelsDialog : public FormDialog {
    Q_OBJECT
public:
    ModelsDialog(QWidget* parent, Controller& controller);

private:
    struct Outcome {
        QString message;
        bool failed = false;
        QStringList models;
    };
    using Probe = std::function<Outcome(const Endpoint&, const std::stop_token&)>;

    void buildForm();
    void listEndpoints();
    void showEndpoint(int index);
    void showProfile();
    Result<Endpoint> endpoint() const;
    /// Runs something that may wait for the network or the keychain.
    void probe(const QString& doing, const Probe& work);
    void showOutcome(const Outcome& outcome);
    /// After a failure, `m_saved` is still what the file and the list hold.
    Result<> saveEndpoints(const std::vector<SavedEndpoint>& endpoints);
    void removeEndpoint();
    Result<> apply();

    Controller& m_controller;
    ProfileLibrary m_profiles;
    Result<std::vector<SavedEndpoint>> m_saved;
    /// The saved endpoints, then the presets that are not among them.
    std::vector<SavedEndpoint> m_offered;
    QComboBox* m_endpoints = new QComboBox;
    QComboBox* m_api = new QComboBox;
    QLineEdit* m_url = new QLineEdit;
    QLineEdit* m_variable = new QLineEdit;
    QLineEdit* m_key = new QLineEdit;
    QComboBox* m_model = new QComboBox;
    QPushButton* m_remove = nullptr;
    QLabel* m_status = plainLabel({}, true);
    QLabel* m_profileName = plainLabel({});
    ProfileForm* m_profile = new ProfileForm;
    LatestJob<Outcome> m_job;
};

} // namespace workset
