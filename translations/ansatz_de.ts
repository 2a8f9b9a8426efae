<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>Gallery</name>
    <message>
        <source>Type an equation, draw its domain, and press Train.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projects that you save or open appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each opens as a new project, ready to train.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LogView</name>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The least level that is shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Debug</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Info</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export Weights…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train the project as it is now, in a new run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold the run until Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the run and keep its checkpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on after a pause, or from the last checkpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Problems and Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme of the &amp;Desktop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dar&amp;k Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Ansatz</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RefusalDialog</name>
    <message>
        <source>Train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project cannot be trained yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a line to go to its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Domains</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ResultsPage</name>
    <message>
        <source>Validate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measures the loss on the validation points. The model does not change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measures the loss on the test points, and the error if the solution is known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes the fields at chosen points to a CSV file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Weights…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RunsPage</name>
    <message>
        <source>Show Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trains on from the run&apos;s last checkpoint, with the project&apos;s present budgets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ActivityView</name>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ChoiceValueEditor</name>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::Document</name>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::Examples</name>
    <message>
        <source>Burgers equation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sine wave steepens into a shock. The classic test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poisson equation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A source in a square, with an exact solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damped oscillator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ordinary differential equation, with two initial values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vibrating string</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wave equation, from a shape at rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plate with holes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steady heat flow in a compound shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat in a ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three dimensions and time, with a flux on the surface.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lid-driven cavity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Navier–Stokes flow: two velocities and the pressure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown coefficients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds speed and viscosity from noisy measurements.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::FaultList</name>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More that are not listed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ListValueEditor</name>
    <message>
        <source>Add to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reorder %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove from %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::MainWindow</name>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A workbench for training models without code.
Free software under the GNU General Public License, version 3 or later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::NamedValueEditor</name>
    <message>
        <source>Add to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove from %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ProjectFiles</name>
    <message>
        <source>Ansatz projects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The example could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving %1 failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training is in progress.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop it? The run keeps its checkpoint, and can be resumed later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop Training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &quot;%1&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has never been saved. If you discard it, its runs go too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you do not, your changes are lost.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::PropertyForm</name>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::RefusalDialog</name>
    <message>
        <source>%1: sampled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: sampled (points are given)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: not sampled (not in use)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: not sampled</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ResultsPage</name>
    <message>
        <source>At the Points of a &amp;Table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points to Predict At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the Predict &amp;Split…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training is in progress. Its result appears here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no trained model yet. Press Train.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Prediction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights could not be exported.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::RunReport</name>
    <message>
        <source>Figures of the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No run yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metrics and unknowns appear here when a run ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tested now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validated now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknowns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::RunTable</name>
    <message>
        <source>Unreadable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::RunText</name>
    <message>
        <source>Training loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative L2 error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training run %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluating run %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::RunsPage</name>
    <message>
        <source>The selected run is shown under Training and Results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other runs can be shown once training has ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no run yet. Press Train to start one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the project to keep its runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete run %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its weights, history and log are removed for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run could not be deleted.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::StepButton</name>
    <message>
        <source>Ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has faults</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::StepStrip</name>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::TrainingCommands</name>
    <message>
        <source>Training could not go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model could not be evaluated.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::TypedValueEditor</name>
    <message>
        <source>One point a line, such as 0.5, 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not applied: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ValueEditor</name>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>the checkpoint&apos;s &quot;%1&quot; has %2 values, but this run needs %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the checkpoint has no &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, column %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number is too large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a number, or a formula in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a text in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a list in [ ]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected keys and values in { }</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected one of: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown choice &quot;%1&quot;; did you mean &quot;%2&quot;? The choices are %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;; the nearest known key is &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a finite number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be greater than %1, but is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be at least %1, but is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be less than %1, but is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be at most %1, but is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of each domain&apos;s points that the weights are fitted to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share held back to judge the finished model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share held back to watch for overfitting while training runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share held back for predictions, which are written as a table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shares sum to %1 (train %2, test %3, validation %4, predict %5), but may sum to at most 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a share of 0 leaves nothing to train on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this number is out of range; keep its size between 1e-308 and 1e308</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text is longer than the limit of %1 bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be read in several ways with the coordinates %2; write it with d(%3, ...)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a normal, which only a boundary domain has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no %1 in this space; the normal&apos;s components are %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there may be at most %1 coordinates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the equation is empty; write it as left = right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the equation has no &quot;=&quot;; write it as left = right, or add &quot;= 0&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the formula is empty; write a number or an expression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this part is not a finite real number; check its values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this part is not finite, because it divides by zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>brackets, signs and powers are nested more than %1 deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value is missing after &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value is missing before &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this bracket is not closed; add &quot;)&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>numbers take a decimal point, not a comma: write 0.5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a comma can only part the arguments of a function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this bracket closes nothing; remove it, or add &quot;(&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a second &quot;=&quot;; write one equation per condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a formula has no &quot;=&quot;; write only the value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an operator is missing; to multiply, write %1*%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a function; write %1(...)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the declared name &quot;%1&quot; hides the function; rename it, or write %1*(...) to multiply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a function; write it without arguments, or write %1*(...) to multiply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown function &quot;%1&quot;; the nearest known one is &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes one argument, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes two arguments, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>write d(expression, coordinate), nested for a higher order; the coordinates are %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lap() sums over the coordinates of space, and there are none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; is known only at the table&apos;s points, so it has no derivative; give that as another column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the normal has no derivative; move it outside, as in nx*dn(u_x) + ny*dn(u_y)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the derivatives expand into more than %1 operations; simplify the expression, or add fields for its parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the equations and their derivatives need more than %1 operations; simplify them, or add fields for their parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a shape may have %1 primitives with %2 faces in all; simplify it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shapes may be nested %1 deep; list more of them in one compound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is nothing to combine; add a shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is used twice; rename one of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a size of %1 is lost in rounding beside coordinates up to %2; move the origin nearer, or change the unit of length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One value per coordinate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance from the centre to the boundary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An interval, a disk or a solid sphere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be greater than 0 and at most %1, but is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The least value of each coordinate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The greatest value of each coordinate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An interval, a rectangle or a cuboid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must end above its start, but runs from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a shape needs 1, 2 or 3 coordinates of space, but there are %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing is left of the shape; a difference must leave some of its first shape, and the shapes of an intersection must overlap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The corners in order, either way round. Edge 1 starts at the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plane shape with straight edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a polygon needs two coordinates, but there are %1; use a box or ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a polygon may have %1 vertices, but this has %2; simplify it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a polygon needs at least three different vertices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>edges %1 and %2 cross or touch; list the vertices in order around the polygon, and make holes with a difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the region is empty, or too thin to find; check its parts and its slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of points must be from 1 to %1, but is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many points to generate, before they are split for training and tests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sampler and the count are chosen when training starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An even lattice. Resampling gives the same points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Independent points, with the gaps that chance leaves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latin hypercube</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random points, one in each of as many equal strips of every coordinate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sobol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sequence that fills space evenly, best with a power of two of points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Halton</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sequence that fills space evenly at any count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chebyshev</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lattice that is denser towards the ends of each coordinate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Union</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What lies in any of its shapes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first shape, less all the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intersection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What lies in all of its shapes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs one number for each coordinate (%1), but has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is beyond the limit of %2; choose a larger unit of length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What domains call this shape when they pick it or its faces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the region is too thin to fill with points; thicken it, or list the points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in the list already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be read in two ways; write thousands without a separator, and decimals with a point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number is needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number like 2, 0.5 or 1e-3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out of memory; use fewer points or a smaller network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write the file: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is given twice; remove one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number %1 is too large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lists and objects are nested more than %1 deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is damaged, cut short or not a safetensors file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tensor &quot;%1&quot; has the type %2; only F32 and F64 are read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tanh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hyperbolic tangent of each feature: smooth, and the usual choice for differential equations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sine of each feature. It suits solutions that oscillate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sigmoid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 / (1 + exp(-x)) of each feature: a smooth step from 0 to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SiLU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x / (1 + exp(-x)) of each feature, also called swish: a smooth ramp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GELU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each feature x times the normal distribution function at x: a smooth ramp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Softplus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>log(1 + exp(x)) of each feature. Put it last to keep a field positive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ReLU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>max(0, x) of each feature. Its second derivative is zero, so it does not suit equations of second or higher order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its output would be %1 wide, and the limit is %2; use fewer features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>here the network passes the limit of %1 features in all; use fewer or narrower nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>here the network passes the limit of %1 weights; use fewer or narrower layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id of the node that gives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which output of that node, if it has several: part1, part2 and so on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id of the node that takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layers and operations of the network, in any order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connections between nodes. A node with several inputs reads them in this order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no input node; add one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no output node; add one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the id is empty; give the node a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another node is also called &quot;%1&quot;; rename one of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a position is two numbers, x and y; this one is ignored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it lies on a cycle; remove an edge that leads back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is connected to &quot;%2&quot; twice; remove one edge, or pass it through a scale node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no node &quot;%1&quot;; correct the id, or remove this edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no output node gives the field &quot;%1&quot;; list it here, or add an output node for it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; already gives the field &quot;%2&quot;; list each field in one output node only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it leads to no output, so it is left out of the network; connect it or remove it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the network has no weights to train; add a dense node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is listed twice; remove one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are %1 numbers for an input of width %2; give one number, or one for each feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its inputs are %1 and %2 wide; make them equally wide, or one of them 1 wide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the problem has no coordinates yet; give it a space or a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a coordinate; the coordinates are %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the problem has no fields yet; name at least one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a field; the fields are %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its input is %1 wide, but must be %2 wide to give %3; put a dense node with units = %2 before it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are %1 parts, and the limit is %2; split in two steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sizes add up to %1, but the input is %2 wide; make them add up to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node&apos;s own name. Edges refer to it, and its weights are named after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its x and y on the canvas. Without them it is placed automatically.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of a step. Lower it if the loss jumps about or becomes NaN; raise it if the loss falls steadily but slowly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beta 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the running mean of the gradient a step keeps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beta 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the running mean of the squared gradient a step keeps. Try 0.99 if the loss has sudden spikes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epsilon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added to the gradient&apos;s scale before dividing by it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the gradient is zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no step lowers the loss at this precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warm-up steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rate rises linearly to its full value over this many steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Final factor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rate at the stage&apos;s end, as a fraction of the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rate stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rate falls along half a cosine over the stage&apos;s budget.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rate falls by equal ratios over the stage&apos;s budget.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The steps between two drops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Factor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each drop multiplies the rate by.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rate drops at fixed intervals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What equations call time, as in u_t.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the problem starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the problem ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What equations call it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first guess. Steps are in proportion to it, so give it the right order of magnitude.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It never goes below this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It never goes above this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interior</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listed points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What conditions call it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where its points come from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The primitives or faces that it covers, such as hole1 or square.y_max. With none it covers all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coordinates held at one value: t = 0 makes it the initial state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listed points, each with its coordinates in order and time last. They are always trained on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table with a column for each coordinate. Its other columns are symbols in the conditions on this domain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How its points are generated. A domain in use must have one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not sampled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What plots and messages call it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Domain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The domain on whose points it must hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left = right, as in u_t + u*u_x = nu*u_xx.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The factor on its mean squared residual in the loss. Raise it if this condition is met worse than the others; 0 only watches it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kind of problem.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The names of up to three coordinates of space. An ODE has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body in which the equations hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The span of time, if the solution changes with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steady</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The names of the functions to solve for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Named numbers. Each may be a formula of those before it, as 0.01/pi.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknowns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coefficients that are found along with the solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Domains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Named sets of points: the interior, boundary parts, measurements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The equations, each on a domain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A formula for a field, to measure the error. Training never sees it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table of coordinates and fields, to measure the error. Training never sees it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The version of the file format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the project is called in lists and exports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sentence or two on what it is about.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is to be solved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network, as nodes and the edges between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the network is trained.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the project has format %1, but this Ansatz reads format %2; update Ansatz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no format %1; the first is 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a setting; write it as training.seed=1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>early stopping: %1 validations in a row brought no improvement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patience</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many validations in a row may bring no improvement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least improvement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fraction by which the loss must fall below its best to count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Early stopping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends the run when the validation loss no longer falls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The epochs between two draws.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Focus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the new points that is drawn in proportion to the residual. Raise it for shocks and thin layers; 0 draws as the sampler does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resampling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws new training points, so that the network cannot fit between them. Held-out points stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>float32</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>float64</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The method that moves the weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the learning rate changes during the stage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stage ends after this many passes over the training points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stage ends after this many updates. In full batch a step is an epoch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stage ends after this long. The result then depends on the machine&apos;s speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The interval between validations; 0 turns them off. Automatic is every 100 in full batch or in steps, and otherwise every epoch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the interval counts. With steps, validation may fall in mid-epoch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sanity check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tries two validation batches before the first step, so that a fault shows at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refresh rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The batches between two updates of a bar; 0 turns the bars off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep finished bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves each finished epoch&apos;s bar in view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>float32 steps are twice as fast; float64 is needed for errors below about 1e-3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How each domain&apos;s points are shared out. Listed points always train.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The points of one step, over all domains; each gives its share. Optimisers that search along a line take all points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>full batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deals the points into batches in a new order every epoch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run in order. Each ends with the first of its budgets to run out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controllers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules that act during training, such as early stopping. With stages of your own, only those listed here run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the loss is measured on the validation points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logging interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The steps between two rows of the history. Automatic is 50, and every epoch in full batch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seconds after which the run ends, saved and tested. Automatic stages plan for it, or for 60 seconds if there is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decides the first weights, the points, the splits and the shuffling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which checkpoint is tested, used and exported: the last, or the one with the lowest validation loss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the bars behave, in the window and on a terminal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no stage; add one, or leave the stages automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 finds its own step lengths, so the schedule is not used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no budget, so it never ends; give it epochs, steps or seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs validation; give validation a share and an interval above 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; follows a single value, which has no parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a position in a list of %2; positions count from 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used; group with round brackets, and write derivatives as u_xx</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used; write derivatives as u_x, lap(u) or d(u, x)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used; step(a - b) is 1 where a exceeds b, and 0 below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used; the operators are + - * / and ^</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown name &quot;%1&quot;; the coordinates are %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown name &quot;%1&quot;; declare it, or use a known one such as &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>derivatives go up to order %1; add a field that stands for a lower derivative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shapes that it combines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the run in %1 could not be copied to %2: %3. It stays where it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot read the file: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no node &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no such output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node cannot feed itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes no input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already connected to &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would close a cycle: &quot;%1&quot; already leads to &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id cannot be empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another node is called &quot;%1&quot;; choose a different id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a network can have %1 nodes, and this one has %2; remove some</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a network can have %1 edges, and this one has %2; remove some</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it takes no input; remove the edges that lead to it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no input; connect a node to it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it takes one input, but has %1; join them with an add or concatenate node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs two or more inputs, but has %1; connect more nodes to it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no output; remove this edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has only one output, so the edge must not name &quot;%2&quot;; connect it anew</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the edge must name an output of &quot;%1&quot;; its outputs are %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no output &quot;%2&quot;; its outputs are %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coordinates that it gives, in order. Leave it empty for all of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the problem&apos;s coordinates. Use several to treat space and time apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fields that it takes, in order. Leave it empty for all of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes one feature for each field. Use several to give each field its own branch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width of its output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The function applied to each unit. Hidden layers need one; the last layer usually has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bias</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a trainable constant is added to each unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dense</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fully connected linear layer, activation(W x + b), whose weights are trained.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frequencies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many frequencies are drawn. Each gives a sine and a cosine, so the output is twice as wide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sigma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The standard deviation of the frequencies, in radians per unit of input. Raise it for a solution with fine detail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fourier features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sin(B x) and cos(B x), with random frequencies B that are never trained. It helps a network to learn fast oscillations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the input: one number, or one for each feature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is added afterwards: one number, or one for each feature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>factor * x + offset, with fixed numbers. Use it to normalise the inputs to [-1, 1], or to give a field its units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum of two or more equally wide inputs, as in a skip connection. An input of width 1 is added to every feature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The product of two or more equally wide inputs, feature by feature. An input of width 1 multiplies every feature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Concatenate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins two or more inputs side by side, in the order of their edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width of each part. They add up to the input&apos;s width.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cuts its input into consecutive parts, the outputs part1, part2 and so on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adam</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scales each weight&apos;s step by its recent gradients. The usual first stage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each step shrinks the weights by this times the learning rate. Unknown coefficients are not shrunk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AdamW</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adam with weights that decay, which helps against overfitting noisy data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the last step is carried into the next; 0 is plain descent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SGD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient descent with momentum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many past steps describe the curvature. More gives better steps, and costs time and memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L-BFGS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quasi-Newton method with a strong Wolfe search. It takes all points at once, and gains digits after Adam has stalled. Use it in float64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>condition &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>domain &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>constant &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exact solution of &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>node &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>edge %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stage %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>controller &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shape &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epoch %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage %1 of %2, step %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>A workbench for training models without code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project to open.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
