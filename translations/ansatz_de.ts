<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>Assistant</name>
    <message>
        <source>New Project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>Family of problems</source>
        <translation>Aufgabenfamilie</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>A shape to start from. You can change it, and draw others, afterwards.</source>
        <translation>Eine Form für den Anfang. Sie können sie später ändern und weitere zeichnen.</translation>
    </message>
    <message>
        <source>Changes in time</source>
        <translation>Zeitabhängig</translation>
    </message>
    <message>
        <source>Turn it on to follow the field from a start; leave it off for the steady state.</source>
        <translation>Einschalten, um das Feld von einem Anfangszustand aus zu verfolgen; für den stationären Zustand ausgeschaltet lassen.</translation>
    </message>
</context>
<context>
    <name>CurveView</name>
    <message>
        <source>Log axes:</source>
        <translation>Log. Achsen:</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Logarithmic loss</source>
        <translation>Verlust logarithmisch</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Logarithmic steps</source>
        <translation>Schritte logarithmisch</translation>
    </message>
    <message>
        <source>Unknowns</source>
        <translation>Unbekannte</translation>
    </message>
    <message>
        <source>Logarithmic unknowns</source>
        <translation>Unbekannte logarithmisch</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Shows the whole run and follows it again, as a double click does.
The wheel zooms the steps, or with Ctrl the values; dragging pans.</source>
        <translation>Zeigt den ganzen Lauf und folgt ihm wieder, wie ein Doppelklick.
Das Mausrad zoomt die Schritte, mit Strg die Werte; Ziehen verschiebt die Ansicht.</translation>
    </message>
    <message>
        <source>The losses appear here.</source>
        <translation>Hier erscheinen die Verluste.</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
</context>
<context>
    <name>DataPage</name>
    <message>
        <source>File of the samples</source>
        <translation>Datei der Beispiele</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>noch keine</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Choose the data</source>
        <translation>Daten wählen</translation>
    </message>
    <message>
        <source>File of the test samples</source>
        <translation>Datei der Testbeispiele</translation>
    </message>
    <message>
        <source>none: rows are set aside</source>
        <translation>keine: Zeilen werden zurückgehalten</translation>
    </message>
    <message>
        <source>Choose the test data</source>
        <translation>Testdaten wählen</translation>
    </message>
    <message>
        <source>Remove the test file</source>
        <translation>Testdatei entfernen</translation>
    </message>
    <message>
        <source>Test on a share of the rows again</source>
        <translation>Wieder auf einem Teil der Zeilen testen</translation>
    </message>
    <message>
        <source>Some of the training images</source>
        <translation>Einige der Trainingsbilder</translation>
    </message>
    <message>
        <source>Some of the training samples</source>
        <translation>Einige der Trainingsbeispiele</translation>
    </message>
    <message>
        <source>Reading the data</source>
        <translation>Daten werden gelesen</translation>
    </message>
</context>
<context>
    <name>ErrorsPanel</name>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Compare with formulas</source>
        <translation>Mit Formeln vergleichen</translation>
    </message>
    <message>
        <source>Compare with a table</source>
        <translation>Mit einer Tabelle vergleichen</translation>
    </message>
    <message>
        <source>A table of coordinates and fields, such as another solver&apos;s export.</source>
        <translation>Eine Tabelle mit Koordinaten und Feldern, etwa der Export eines anderen Lösers.</translation>
    </message>
    <message>
        <source>Forget the table</source>
        <translation>Tabelle verwerfen</translation>
    </message>
</context>
<context>
    <name>EvaluationView</name>
    <message>
        <source>Target:</source>
        <translation>Zielgröße:</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Zielgröße</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Worst samples</source>
        <translation>Schlechteste Beispiele</translation>
    </message>
</context>
<context>
    <name>FormulaDialog</name>
    <message>
        <source>Check a formula</source>
        <translation>Formel prüfen</translation>
    </message>
    <message>
        <source>Type a known solution. It is put into every condition, so that a wrong equation shows before training.</source>
        <translation>Geben Sie eine bekannte Lösung ein. Sie wird in jede Bedingung eingesetzt, sodass eine falsche Gleichung vor dem Training auffällt.</translation>
    </message>
    <message>
        <source>Residuals of the conditions</source>
        <translation>Residuen der Bedingungen</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>RMS</source>
        <translation>RMS</translation>
    </message>
    <message>
        <source>The root mean square of left minus right.</source>
        <translation>Das quadratische Mittel von linker minus rechter Seite.</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>Relativ</translation>
    </message>
    <message>
        <source>The RMS over the size of the equation&apos;s terms.</source>
        <translation>Der RMS-Wert geteilt durch die Größe der Terme der Gleichung.</translation>
    </message>
    <message>
        <source>Largest at</source>
        <translation>Maximum bei</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Letzte Projekte</translation>
    </message>
    <message>
        <source>Projects that you save or open appear here.</source>
        <translation>Hier erscheinen Projekte, die Sie speichern oder öffnen.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Search the examples</source>
        <translation>Beispiele durchsuchen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Themen</translation>
    </message>
    <message>
        <source>No example matches. Try fewer words, or another topic.</source>
        <translation>Kein Beispiel passt. Versuchen Sie weniger Wörter oder ein anderes Thema.</translation>
    </message>
    <message>
        <source>Type an equation or open your data, and press Train.</source>
        <translation>Geben Sie eine Gleichung ein oder öffnen Sie Ihre Daten, und klicken Sie auf Trainieren.</translation>
    </message>
    <message>
        <source>New from Data</source>
        <translation>Neu aus Daten</translation>
    </message>
    <message>
        <source>New Project…</source>
        <translation>Neues Projekt…</translation>
    </message>
</context>
<context>
    <name>GraphInspector</name>
    <message>
        <source>Remove loose edges</source>
        <translation>Lose Kanten entfernen</translation>
    </message>
    <message>
        <source>Removes the edges that name a node which does not exist.</source>
        <translation>Entfernt die Kanten, die einen nicht vorhandenen Knoten nennen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Select a node to edit it.

Drag a node in from the palette, and drag from its dot to another node to connect them. Drag over the background to select several, and press Ctrl+G to group them into a block.

The wheel zooms, and the middle button or Space pans. Right-click for more.</source>
        <translation>Wählen Sie einen Knoten aus, um ihn zu bearbeiten.

Ziehen Sie einen Knoten aus der Palette herein, und ziehen Sie von seinem Punkt zu einem anderen Knoten, um beide zu verbinden. Ziehen Sie über den Hintergrund, um mehrere auszuwählen, und gruppieren Sie sie mit Strg+G zu einem Block.

Das Mausrad zoomt, die mittlere Maustaste oder die Leertaste verschiebt die Ansicht. Ein Rechtsklick bietet mehr.</translation>
    </message>
</context>
<context>
    <name>GraphScene</name>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Drawn in Ansatz</source>
        <translation>Gezeichnet in Ansatz</translation>
    </message>
</context>
<context>
    <name>LabelDataPage</name>
    <message>
        <source>Training File…</source>
        <translation>Trainingsdatei…</translation>
    </message>
    <message>
        <source>Sparse text, as the Extreme Classification Repository and LIBSVM write it.</source>
        <translation>Dünnbesetzte Daten als Text, wie das Extreme Classification Repository und LIBSVM sie schreiben.</translation>
    </message>
    <message>
        <source>Test File…</source>
        <translation>Testdatei…</translation>
    </message>
    <message>
        <source>Rows to test on, in place of a share of the training file.</source>
        <translation>Zeilen zum Testen, anstelle eines Teils der Trainingsdatei.</translation>
    </message>
    <message>
        <source>Dense Features</source>
        <translation>Dichte Merkmale</translation>
    </message>
    <message>
        <source>An npy matrix of features, for a file that holds only labels.</source>
        <translation>Eine npy-Matrix mit Merkmalen, für eine Datei, die nur Labels enthält.</translation>
    </message>
    <message>
        <source>Sizes of the splits</source>
        <translation>Größen der Aufteilungen</translation>
    </message>
</context>
<context>
    <name>LabelResultsView</name>
    <message>
        <source>Metrics</source>
        <translation>Metriken</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Top labels of the row</source>
        <translation>Beste Labels der Zeile</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Top features of the label</source>
        <translation>Wichtigste Merkmale des Labels</translation>
    </message>
</context>
<context>
    <name>LogView</name>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Log level</source>
        <translation>Protokollstufe</translation>
    </message>
    <message>
        <source>The least level that is shown.</source>
        <translation>Die niedrigste Stufe, die angezeigt wird.</translation>
    </message>
    <message>
        <source>Debug</source>
        <translation>Debug</translation>
    </message>
    <message>
        <source>Info</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Training</source>
        <translation>&amp;Training</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Ein Projekt öffnen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save the project</source>
        <translation>Das Projekt speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>&amp;Trainieren</translation>
    </message>
    <message>
        <source>Train the project as it is now, in a new run</source>
        <translation>Das Projekt im jetzigen Stand in einem neuen Lauf trainieren</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Hold the run until Resume</source>
        <translation>Den Lauf bis zum Fortsetzen anhalten</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stopp</translation>
    </message>
    <message>
        <source>End the run and keep its checkpoint</source>
        <translation>Den Lauf beenden und seinen Checkpoint behalten</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>Go on after a pause, or from the last checkpoint</source>
        <translation>Nach einer Pause oder ab dem letzten Checkpoint fortfahren</translation>
    </message>
    <message>
        <source>&amp;Problems and Log</source>
        <translation>&amp;Meldungen und Protokoll</translation>
    </message>
    <message>
        <source>&amp;About Ansatz</source>
        <translation>Über &amp;Ansatz</translation>
    </message>
    <message>
        <source>New from &amp;Data</source>
        <translation>Neu aus &amp;Daten</translation>
    </message>
    <message>
        <source>&amp;Table…</source>
        <translation>&amp;Tabelle…</translation>
    </message>
    <message>
        <source>&amp;Array File…</source>
        <translation>&amp;Array-Datei…</translation>
    </message>
    <message>
        <source>Folder of &amp;Images…</source>
        <translation>Ordner mit &amp;Bildern…</translation>
    </message>
    <message>
        <source>&amp;Export Model…</source>
        <translation>Modell &amp;exportieren…</translation>
    </message>
    <message>
        <source>St&amp;ep</source>
        <translation>S&amp;chritt</translation>
    </message>
    <message>
        <source>Train on one batch, and show what passed through each node</source>
        <translation>Auf einem Batch trainieren und zeigen, was jeden Knoten durchlaufen hat</translation>
    </message>
    <message>
        <source>Sparse Rows with &amp;Labels…</source>
        <translation>Dünnbesetzte Zeilen mit &amp;Labels…</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Neu…</translation>
    </message>
    <message>
        <source>Add to &amp;Queue</source>
        <translation>In die &amp;Warteschlange</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Warteschlange</translation>
    </message>
    <message>
        <source>Train the project as it is now, once the runs before it have ended</source>
        <translation>Das Projekt im jetzigen Stand trainieren, sobald die Läufe davor beendet sind</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Pack as Zip…</source>
        <translation>Als Zip &amp;packen…</translation>
    </message>
    <message>
        <source>&amp;Unpack a Zip…</source>
        <translation>&amp;Zip entpacken…</translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Back (Alt+Left)</source>
        <translation>Zurück (Alt+Links)</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Handbuch durchsuchen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
</context>
<context>
    <name>MeasurePanel</name>
    <message>
        <source>Of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Leave it empty for what is drawn. On a boundary it may use the normal, as in the flux -k*dn(T).</source>
        <translation>Leer lassen für die dargestellte Größe. Auf einem Rand ist auch die Normale verwendbar, wie im Fluss -k*dn(T).</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Über</translation>
    </message>
    <message>
        <source>The whole shape, its boundary, a domain or one face. Time and parameters are those of the sliders.</source>
        <translation>Die ganze Form, ihr Rand, ein Gebiet oder eine Randfläche. Zeit und Parameter sind die der Schieberegler.</translation>
    </message>
    <message>
        <source>Integral, mean and extremes</source>
        <translation>Integral, Mittelwert und Extrema</translation>
    </message>
</context>
<context>
    <name>ModelPage</name>
    <message>
        <source>Make editable</source>
        <translation>Bearbeitbar machen</translation>
    </message>
    <message>
        <source>Back to automatic</source>
        <translation>Zurück zur Automatik</translation>
    </message>
    <message>
        <source>Layers × width</source>
        <translation>Schichten × Breite</translation>
    </message>
    <message>
        <source>Hidden layers</source>
        <translation>Verborgene Schichten</translation>
    </message>
    <message>
        <source>How many hidden layers the network has, or blocks if its architecture has them.</source>
        <translation>Wie viele verborgene Schichten das Netz hat, oder Blöcke, falls seine Architektur welche hat.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>How many units each hidden layer has.</source>
        <translation>Wie viele Einheiten jede verborgene Schicht hat.</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>Architektur</translation>
    </message>
    <message>
        <source>How the hidden layers are joined.</source>
        <translation>Wie die verborgenen Schichten verbunden sind.</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Aktivierung</translation>
    </message>
    <message>
        <source>The activation of the hidden layers.</source>
        <translation>Die Aktivierung der verborgenen Schichten.</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Replaces the network with one of this size and architecture.</source>
        <translation>Ersetzt das Netz durch eines dieser Größe und Architektur.</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Replaces the network with an input and an output, to draw your own between them.</source>
        <translation>Ersetzt das Netz durch eine Eingabe und eine Ausgabe, zwischen denen Sie Ihr eigenes zeichnen.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Lists every node with its output shape and parameters.</source>
        <translation>Listet jeden Knoten mit Ausgabeform und Parametern auf.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Trained models, starting weights, blocks, import and export.</source>
        <translation>Trainierte Modelle, Startgewichte, Blöcke, Import und Export.</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>The network, from its inputs to its outputs.</source>
        <translation>Das Netz, von seinen Eingaben zu seinen Ausgaben.</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>The way of the gradient, from the loss back to the weights. Edit it to noise, quantise, reroute or stop gradients.</source>
        <translation>Der Weg des Gradienten, vom Verlust zurück zu den Gewichten. Bearbeiten Sie ihn, um Gradienten zu verrauschen, zu quantisieren, umzuleiten oder zu stoppen.</translation>
    </message>
    <message>
        <source>Allow loops</source>
        <translation>Schleifen erlauben</translation>
    </message>
    <message>
        <source>Lets a cycle lead through a delay node. It is unrolled, with the same weights in every round.</source>
        <translation>Erlaubt einen Zyklus durch einen Verzögerungsknoten. Er wird entrollt, mit denselben Gewichten in jeder Runde.</translation>
    </message>
</context>
<context>
    <name>OverlayView</name>
    <message>
        <source>Curve</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>The curve to compare.</source>
        <translation>Die zu vergleichende Kurve.</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Horizontale Achse</translation>
    </message>
    <message>
        <source>Compare by time when the steps of the runs differ in cost.</source>
        <translation>Vergleichen Sie nach Zeit, wenn die Schritte der Läufe verschieden aufwendig sind.</translation>
    </message>
    <message>
        <source>by step</source>
        <translation>nach Schritt</translation>
    </message>
    <message>
        <source>by time</source>
        <translation>nach Zeit</translation>
    </message>
    <message>
        <source>Log values</source>
        <translation>Werte log.</translation>
    </message>
    <message>
        <source>Shows small losses as clearly as large ones.</source>
        <translation>Zeigt kleine Verluste so deutlich wie große.</translation>
    </message>
    <message>
        <source>Log across</source>
        <translation>Schritte log.</translation>
    </message>
    <message>
        <source>Gives the start of the runs more room.</source>
        <translation>Gibt dem Anfang der Läufe mehr Platz.</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Glättung</translation>
    </message>
    <message>
        <source>Raise it to see the trend of a noisy curve. The raw curve stays behind it, with every spike.</source>
        <translation>Erhöhen, um den Trend einer verrauschten Kurve zu sehen. Die Rohkurve bleibt mit jeder Spitze dahinter sichtbar.</translation>
    </message>
    <message>
        <source>Curves of the selected runs</source>
        <translation>Kurven der ausgewählten Läufe</translation>
    </message>
</context>
<context>
    <name>PlotPanel</name>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Equal steps look equal in each scale. Choose the diverging one where the sign matters.</source>
        <translation>Gleiche Abstände wirken in jeder Skala gleich. Wählen Sie die divergierende, wenn es auf das Vorzeichen ankommt.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Cool</source>
        <translation>Kühl</translation>
    </message>
    <message>
        <source>Warm</source>
        <translation>Warm</translation>
    </message>
    <message>
        <source>Diverging</source>
        <translation>Divergierend</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Least value</source>
        <translation>Kleinster Wert</translation>
    </message>
    <message>
        <source>least</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Fixes the lower end of the scale. Set it to compare pictures, or to look past an outlier.</source>
        <translation>Legt das untere Ende der Skala fest, um Bilder zu vergleichen oder einen Ausreißer auszublenden.</translation>
    </message>
    <message>
        <source>Greatest value</source>
        <translation>Größter Wert</translation>
    </message>
    <message>
        <source>greatest</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Fixes the upper end of the scale. Set it to compare pictures, or to look past an outlier.</source>
        <translation>Legt das obere Ende der Skala fest, um Bilder zu vergleichen oder einen Ausreißer auszublenden.</translation>
    </message>
    <message>
        <source>One scale for all times</source>
        <translation>Eine Skala für alle Zeiten</translation>
    </message>
    <message>
        <source>Keeps the scale still as time moves. Turn it on to see growth and decay, and off to see the form at each moment.</source>
        <translation>Hält die Skala über die Zeit fest. Einschalten, um Wachsen und Abklingen zu sehen; ausschalten, um die Gestalt zu jedem Zeitpunkt zu sehen.</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>Isolinien</translation>
    </message>
    <message>
        <source>Lines of equal value, at round numbers. Turn them on to read values off the map.</source>
        <translation>Linien gleichen Werts, bei runden Zahlen. Einschalten, um Werte von der Karte abzulesen.</translation>
    </message>
    <message>
        <source>Contour levels</source>
        <translation>Isolinienstufen</translation>
    </message>
    <message>
        <source>About how many levels are drawn. Raise it for finer steps.</source>
        <translation>Wie viele Stufen ungefähr gezeichnet werden. Für feinere Abstände erhöhen.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Shows the size and direction of the vector below.</source>
        <translation>Zeigt Betrag und Richtung des unten angegebenen Vektors.</translation>
    </message>
    <message>
        <source>Streamlines</source>
        <translation>Stromlinien</translation>
    </message>
    <message>
        <source>Shows the paths that follow the vector below.</source>
        <translation>Zeigt die Bahnen, die dem unten angegebenen Vektor folgen.</translation>
    </message>
    <message>
        <source>First component of the vector</source>
        <translation>Erste Komponente des Vektors</translation>
    </message>
    <message>
        <source>An expression, such as u for a flow or -k*T_x for a flux.</source>
        <translation>Ein Ausdruck, etwa u für eine Strömung oder -k*T_x für einen Fluss.</translation>
    </message>
    <message>
        <source>Second component of the vector</source>
        <translation>Zweite Komponente des Vektors</translation>
    </message>
    <message>
        <source>An expression, such as v for a flow or -k*T_y for a flux.</source>
        <translation>Ein Ausdruck, etwa v für eine Strömung oder -k*T_y für einen Fluss.</translation>
    </message>
    <message>
        <source>Line cut</source>
        <translation>Linienschnitt</translation>
    </message>
    <message>
        <source>Plots the values along a straight line. Drag on the map to place it, or type its ends.</source>
        <translation>Zeichnet die Werte entlang einer Geraden. Ziehen Sie auf der Karte, um sie zu platzieren, oder geben Sie ihre Enden ein.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Start of the cut</source>
        <translation>Anfang des Schnitts</translation>
    </message>
    <message>
        <source>Two numbers, such as 0, 0.5.</source>
        <translation>Zwei Zahlen, etwa 0, 0.5.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>End of the cut</source>
        <translation>Ende des Schnitts</translation>
    </message>
    <message>
        <source>Two numbers, such as 1, 0.5.</source>
        <translation>Zwei Zahlen, etwa 1, 0.5.</translation>
    </message>
</context>
<context>
    <name>ProblemPage</name>
    <message>
        <source>Add domain</source>
        <translation>Gebiet hinzufügen</translation>
    </message>
    <message>
        <source>Adds a named set of points for conditions to hold on.</source>
        <translation>Fügt eine benannte Punktmenge hinzu, auf der Bedingungen gelten.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppieren</translation>
    </message>
    <message>
        <source>Puts the shape in a group, so that new shapes combine with it alone.</source>
        <translation>Legt die Form in eine Gruppe, sodass neue Formen nur mit ihr kombiniert werden.</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Removes the selected shape or domain (Delete).</source>
        <translation>Entfernt die ausgewählte Form oder das ausgewählte Gebiet (Entf).</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Select and move shapes (Esc)</source>
        <translation>Formen auswählen und verschieben (Esc)</translation>
    </message>
    <message>
        <source>How a new shape combines</source>
        <translation>Verknüpfung einer neuen Form</translation>
    </message>
    <message>
        <source>How the next shape is combined with what is there.</source>
        <translation>Wie die nächste Form mit dem Vorhandenen kombiniert wird.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>Add a box</source>
        <translation>Quader hinzufügen</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Add a ball</source>
        <translation>Kugel hinzufügen</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>Add an ellipse</source>
        <translation>Ellipse hinzufügen</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polygon</translation>
    </message>
    <message>
        <source>Draw a polygon</source>
        <translation>Polygon zeichnen</translation>
    </message>
    <message>
        <source>More shapes</source>
        <translation>Weitere Formen</translation>
    </message>
    <message>
        <source>Add a simplex, a cylinder, or a shape from a file</source>
        <translation>Simplex, Zylinder oder Form aus einer Datei hinzufügen</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Kanten</translation>
    </message>
    <message>
        <source>Pick edges for the selected boundary domain, or for a new one.</source>
        <translation>Kanten für das ausgewählte oder ein neues Randgebiet wählen.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Place points in the selected list of points, or in a new one.</source>
        <translation>Punkte in der ausgewählten oder einer neuen Punktliste setzen.</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Show the whole shape</source>
        <translation>Ganze Form zeigen</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>Add condition</source>
        <translation>Bedingung hinzufügen</translation>
    </message>
    <message>
        <source>Adds an equation that must hold on a domain.</source>
        <translation>Fügt eine Gleichung hinzu, die auf einem Gebiet gelten muss.</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Offers the usual conditions for a clicked edge or face, as a right click does. Enter lists them for the keyboard.</source>
        <translation>Bietet wie ein Rechtsklick die üblichen Bedingungen für eine angeklickte Kante oder Randfläche an. Die Eingabetaste listet sie für die Tastatur auf.</translation>
    </message>
</context>
<context>
    <name>QueueView</name>
    <message>
        <source>Queued runs</source>
        <translation>Wartende Läufe</translation>
    </message>
    <message>
        <source>Start Queue</source>
        <translation>Warteschlange starten</translation>
    </message>
    <message>
        <source>Trains the queued runs one after another.</source>
        <translation>Trainiert die wartenden Läufe nacheinander.</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add to Queue (Ctrl+F5) puts the project here as it is now. Change a setting, and add it again. Stop holds the queue.</source>
        <translation>„In die Warteschlange“ (Strg+F5) legt das Projekt im jetzigen Stand hier ab. Ändern Sie eine Einstellung und fügen Sie es erneut hinzu. Stopp hält die Warteschlange an.</translation>
    </message>
</context>
<context>
    <name>RefusalDialog</name>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>The project cannot be trained yet.</source>
        <translation>Das Projekt kann noch nicht trainiert werden.</translation>
    </message>
    <message>
        <source>Click a line to go to its place.</source>
        <translation>Klicken Sie auf eine Zeile, um zu ihrer Stelle zu springen.</translation>
    </message>
    <message>
        <source>Domains</source>
        <translation>Gebiete</translation>
    </message>
</context>
<context>
    <name>ResultsPage</name>
    <message>
        <source>Validate</source>
        <translation>Validieren</translation>
    </message>
    <message>
        <source>Measures the loss on the validation points. The model does not change.</source>
        <translation>Misst den Verlust auf den Validierungspunkten. Das Modell ändert sich nicht.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Measures the loss on the test points, and the error if the solution is known.</source>
        <translation>Misst den Verlust auf den Testpunkten, und den Fehler, falls die Lösung bekannt ist.</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>Writes the model’s predictions to a CSV file.</source>
        <translation>Schreibt die Vorhersagen des Modells in eine CSV-Datei.</translation>
    </message>
    <message>
        <source>Export Model…</source>
        <translation>Modellexport…</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Writes a web page with the problem, figures, errors and settings into the run’s folder, and opens it.</source>
        <translation>Schreibt eine Webseite mit Aufgabe, Abbildungen, Fehlern und Einstellungen in den Ordner des Laufs und öffnet sie.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Writes the picture, its values or the report to a file.</source>
        <translation>Schreibt das Bild, seine Werte oder den Bericht in eine Datei.</translation>
    </message>
</context>
<context>
    <name>RunsPage</name>
    <message>
        <source>Show Results</source>
        <translation>Ergebnisse zeigen</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Merge With…</source>
        <translation>Zusammenführen mit…</translation>
    </message>
    <message>
        <source>Makes a new run of the labels of this one and another.</source>
        <translation>Erzeugt einen neuen Lauf aus den Labels dieses und eines anderen Laufs.</translation>
    </message>
    <message>
        <source>Continue…</source>
        <translation>Weitertrainieren…</translation>
    </message>
    <message>
        <source>Trains the run on from its last checkpoint, with its own settings.</source>
        <translation>Trainiert den Lauf ab seinem letzten Checkpoint mit seinen eigenen Einstellungen weiter.</translation>
    </message>
    <message>
        <source>Reuse</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Takes the run&apos;s settings or weights into the project. Undo takes them back.</source>
        <translation>Übernimmt die Einstellungen oder Gewichte des Laufs in das Projekt. Das lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>Comparisons and queue</source>
        <translation>Vergleiche und Warteschlange</translation>
    </message>
</context>
<context>
    <name>SolutionView</name>
    <message>
        <source>Plane</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Picture of the solution</source>
        <translation>Bild der Lösung</translation>
    </message>
    <message>
        <source>What to draw</source>
        <translation>Dargestellte Größe</translation>
    </message>
    <message>
        <source>Choose a field or a residual, or type an expression such as sqrt(u^2 + v^2) or -k*T_x.</source>
        <translation>Wählen Sie ein Feld oder ein Residuum, oder geben Sie einen Ausdruck wie sqrt(u^2 + v^2) oder -k*T_x ein.</translation>
    </message>
    <message>
        <source>The two inputs that the map spans, or the one that a curve runs along.</source>
        <translation>Die beiden Eingaben, die die Karte aufspannen, oder die eine, entlang der eine Kurve verläuft.</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>The standard deviation over the seeds, in place of their mean.</source>
        <translation>Die Standardabweichung über die Seeds, anstelle ihres Mittelwerts.</translation>
    </message>
    <message>
        <source>The solution appears here.</source>
        <translation>Hier erscheint die Lösung.</translation>
    </message>
    <message>
        <source>Values along the cut</source>
        <translation>Werte entlang des Schnitts</translation>
    </message>
</context>
<context>
    <name>SummaryDialog</name>
    <message>
        <source>Network Summary</source>
        <translation>Netzübersicht</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Output shape</source>
        <translation>Ausgabeform</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Eingefroren</translation>
    </message>
</context>
<context>
    <name>SweepForm</name>
    <message>
        <source>New sweep</source>
        <translation>Neue Studie</translation>
    </message>
    <message>
        <source>Add a setting</source>
        <translation>Einstellung hinzufügen</translation>
    </message>
    <message>
        <source>Varies one more setting or constant.</source>
        <translation>Variiert eine weitere Einstellung oder Konstante.</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>whole grid</source>
        <translation>ganzes Gitter</translation>
    </message>
    <message>
        <source> at random</source>
        <translation> zufällig</translation>
    </message>
    <message>
        <source>Every combination, or so many drawn at random. Draw at random when several settings make the grid too large.</source>
        <translation>Jede Kombination, oder so viele zufällig gezogene. Ziehen Sie zufällig, wenn mehrere Einstellungen das Gitter zu groß machen.</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Seeds</translation>
    </message>
    <message>
        <source>How often each choice is trained, with another seed each time. Raise it to tell a real effect from luck.</source>
        <translation>Wie oft jede Kombination trainiert wird, jedes Mal mit einem anderen Seed. Erhöhen, um einen echten Effekt vom Zufall zu unterscheiden.</translation>
    </message>
    <message>
        <source>Seconds a run</source>
        <translation>Sekunden je Lauf</translation>
    </message>
    <message>
        <source>as the project</source>
        <translation>wie im Projekt</translation>
    </message>
    <message>
        <source>The time limit of each run. Lower it for a first, rough look.</source>
        <translation>Das Zeitlimit jedes Laufs. Für einen ersten, groben Blick verringern.</translation>
    </message>
    <message>
        <source>Start Sweep</source>
        <translation>Studie starten</translation>
    </message>
</context>
<context>
    <name>SweepsPage</name>
    <message>
        <source>Sweep</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>The sweep on show.</source>
        <translation>Die angezeigte Studie.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Trains the runs of this sweep that have not ended.</source>
        <translation>Trainiert die noch nicht beendeten Läufe dieser Studie.</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>A sweep trains the project several times, to show what a setting or the seed does. Choose what to vary on the right, and press Start Sweep.</source>
        <translation>Eine Studie trainiert das Projekt mehrmals, um zu zeigen, was eine Einstellung oder der Seed bewirkt. Wählen Sie rechts, was variiert werden soll, und klicken Sie auf „Studie starten“.</translation>
    </message>
    <message>
        <source>Runs of the sweep</source>
        <translation>Läufe der Studie</translation>
    </message>
    <message>
        <source>Double-click a run to see its results.</source>
        <translation>Doppelklicken Sie auf einen Lauf, um seine Ergebnisse zu sehen.</translation>
    </message>
    <message>
        <source>Views of the sweep</source>
        <translation>Ansichten der Studie</translation>
    </message>
    <message>
        <source>Metric by setting</source>
        <translation>Metrik nach Einstellung</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>The figure to plot.</source>
        <translation>Die darzustellende Kennzahl.</translation>
    </message>
    <message>
        <source>Log values</source>
        <translation>Werte log.</translation>
    </message>
    <message>
        <source>Shows small errors as clearly as large ones.</source>
        <translation>Zeigt kleine Fehler so deutlich wie große.</translation>
    </message>
    <message>
        <source>Dots are runs; bars are their mean ± deviation.</source>
        <translation>Punkte sind Läufe; Balken zeigen Mittelwert ± Abweichung.</translation>
    </message>
    <message>
        <source>Metric against each setting</source>
        <translation>Metrik über jeder Einstellung</translation>
    </message>
    <message>
        <source>Over seeds</source>
        <translation>Über Seeds</translation>
    </message>
    <message>
        <source>Means and deviations over the seeds</source>
        <translation>Mittelwerte und Abweichungen über die Seeds</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ActivityView</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ArrayList</name>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Arrays</source>
        <translation>Arrays</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Array</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Sample’s shape</source>
        <translation>Form eines Beispiels</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Test file</source>
        <translation>Testdatei</translation>
    </message>
    <message>
        <source>Add Input…</source>
        <translation>Eingabe hinzufügen…</translation>
    </message>
    <message>
        <source>Add Target…</source>
        <translation>Zielgröße hinzufügen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add an array</source>
        <translation>Array hinzufügen</translation>
    </message>
    <message>
        <source>Add a Target</source>
        <translation>Zielgröße hinzufügen</translation>
    </message>
    <message>
        <source>Add an Input</source>
        <translation>Eingabe hinzufügen</translation>
    </message>
    <message>
        <source>Remove an array</source>
        <translation>Array entfernen</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::Assistant</name>
    <message>
        <source>Heat</source>
        <translation>Wärme</translation>
    </message>
    <message>
        <source>Conduction in a solid. Its boundary starts insulated.</source>
        <translation>Wärmeleitung in einem Festkörper. Der Rand ist anfangs isoliert.</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>A string, a membrane or sound, from a bump at rest. Its boundary starts fixed.</source>
        <translation>Eine Saite, eine Membran oder Schall, ausgehend von einer ruhenden Auslenkung. Der Rand ist anfangs fest.</translation>
    </message>
    <message>
        <source>Poisson</source>
        <translation>Poisson</translation>
    </message>
    <message>
        <source>The potential of a source: electrostatics, seepage, torsion. It starts at 0 on the boundary.</source>
        <translation>Das Potential einer Quelle: Elektrostatik, Sickerströmung, Torsion. Auf dem Rand ist es anfangs 0.</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Strömung</translation>
    </message>
    <message>
        <source>Incompressible Navier–Stokes flow. Its boundary starts as a wall.</source>
        <translation>Inkompressible Navier–Stokes-Strömung. Der Rand ist anfangs eine Wand.</translation>
    </message>
    <message>
        <source>Elasticity</source>
        <translation>Elastizität</translation>
    </message>
    <message>
        <source>Small displacements of a solid, in plane stress if it is flat. Its boundary starts free.</source>
        <translation>Kleine Verschiebungen eines Festkörpers, im ebenen Spannungszustand, wenn er flach ist. Der Rand ist anfangs frei.</translation>
    </message>
    <message>
        <source>ODE</source>
        <translation>Gewöhnliche DGL</translation>
    </message>
    <message>
        <source>Equations in time alone. It starts as a damped oscillator.</source>
        <translation>Gleichungen nur in der Zeit. Den Anfang macht ein gedämpfter Oszillator.</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Equations of your own, from nothing.</source>
        <translation>Eigene Gleichungen, von Grund auf.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Predicts some columns of a CSV table from the others: numbers or classes.</source>
        <translation>Sagt einige Spalten einer CSV-Tabelle aus den übrigen vorher: Zahlen oder Klassen.</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Sorts pictures into classes. It needs a folder that holds a folder of pictures for each class.</source>
        <translation>Ordnet Bilder Klassen zu. Benötigt einen Ordner, der für jede Klasse einen Ordner mit Bildern enthält.</translation>
    </message>
    <message>
        <source>Arrays</source>
        <translation>Arrays</translation>
    </message>
    <message>
        <source>Learns from NumPy or IDX arrays of any shape.</source>
        <translation>Lernt aus NumPy- oder IDX-Arrays beliebiger Form.</translation>
    </message>
    <message>
        <source>Multi-label</source>
        <translation>Multi-Label</translation>
    </message>
    <message>
        <source>Gives each row any number of labels, out of thousands. It needs sparse text in the format of LIBSVM or the Extreme Classification Repository.</source>
        <translation>Gibt jeder Zeile beliebig viele von Tausenden Labels. Benötigt dünnbesetzte Daten im Textformat von LIBSVM oder des Extreme Classification Repository.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Choose a Folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Next, click an edge of the shape to choose what holds there.</source>
        <translation>Klicken Sie als Nächstes auf eine Kante der Form, um zu wählen, was dort gilt.</translation>
    </message>
    <message>
        <source>Next, edit the equations. To find an unknown, drop a table of measurements on the window.</source>
        <translation>Bearbeiten Sie als Nächstes die Gleichungen. Um eine Unbekannte zu bestimmen, ziehen Sie eine Tabelle mit Messwerten auf das Fenster.</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>A number. Of an unknown, it is the first guess.</source>
        <translation>Eine Zahl. Bei einer Unbekannten ist sie der Startwert.</translation>
    </message>
    <message>
        <source>Has training find it. Tick it if you have measurements instead.</source>
        <translation>Lässt das Training den Wert bestimmen. Ankreuzen, wenn Sie stattdessen Messwerte haben.</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::BalanceChart</name>
    <message>
        <source>Rows by class or value</source>
        <translation>Zeilen nach Klasse oder Wert</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Etwa %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::BlockCommands</name>
    <message>
        <source>Group into a block</source>
        <translation>Zu einem Block gruppieren</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>Auflösen</translation>
    </message>
    <message>
        <source>Open the block</source>
        <translation>Block öffnen</translation>
    </message>
    <message>
        <source>Leave the block</source>
        <translation>Block verlassen</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Einfrieren</translation>
    </message>
    <message>
        <source>Rename the block…</source>
        <translation>Block umbenennen…</translation>
    </message>
    <message>
        <source>Delete the block</source>
        <translation>Block löschen</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppieren</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Unfreeze</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Ungroup a block</source>
        <translation>Block auflösen</translation>
    </message>
    <message>
        <source>Freeze nodes</source>
        <translation>Knoten einfrieren</translation>
    </message>
    <message>
        <source>Unfreeze nodes</source>
        <translation>Knoten freigeben</translation>
    </message>
    <message>
        <source>Rename Block</source>
        <translation>Block umbenennen</translation>
    </message>
    <message>
        <source>Name of the block:</source>
        <translation>Name des Blocks:</translation>
    </message>
    <message>
        <source>Rename a block</source>
        <translation>Block umbenennen</translation>
    </message>
    <message>
        <source>Delete a block</source>
        <translation>Block löschen</translation>
    </message>
    <message>
        <source>Delete the block &quot;%1&quot;?</source>
        <translation>Den Block &quot;%1&quot; löschen?</translation>
    </message>
    <message>
        <source>The nodes that use it go too: %1 in all. Undo brings them back.</source>
        <translation>Die Knoten, die ihn verwenden, werden mitgelöscht: insgesamt %1. Rückgängig stellt sie wieder her.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ChoiceValueEditor</name>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ClassifierPage</name>
    <message>
        <source>The sum is over the training rows x, and y is 1 if the row has the label and −1 if not.</source>
        <translation>Die Summe läuft über die Trainingszeilen x; y ist 1, wenn die Zeile das Label hat, sonst −1.</translation>
    </message>
    <message>
        <source>h(v) is 0 up to 0, v²/2 up to 1, and v − ½ beyond.</source>
        <translation>h(v) ist 0 bis 0, v²/2 bis 1 und darüber v − ½.</translation>
    </message>
    <message>
        <source>c is the label&apos;s weight for positive or for negative rows.</source>
        <translation>c ist das Gewicht des Labels für positive bzw. negative Zeilen.</translation>
    </message>
    <message>
        <source>A row&apos;s labels are then ranked by their scores w·x.</source>
        <translation>Die Labels einer Zeile werden dann nach ihren Scores w·x geordnet.</translation>
    </message>
    <message>
        <source>Choose a Weighting File…</source>
        <translation>Gewichtungsdatei wählen…</translation>
    </message>
    <message>
        <source>Loss and penalty</source>
        <translation>Verlust und Strafterm</translation>
    </message>
    <message>
        <source>Culling</source>
        <translation>Ausdünnen</translation>
    </message>
    <message>
        <source>Weights of labels</source>
        <translation>Gewichte der Labels</translation>
    </message>
    <message>
        <source>Choose the Weighting File</source>
        <translation>Gewichtungsdatei wählen</translation>
    </message>
    <message>
        <source>Choose the weighting file</source>
        <translation>Gewichtungsdatei wählen</translation>
    </message>
    <message>
        <source>Each of the %1 labels gets the %2 weights w that minimise</source>
        <translation>Jedes der %1 Labels erhält die %2 Gewichte w, die Folgendes minimieren:</translation>
    </message>
    <message>
        <source>Each label gets the weights w that minimise</source>
        <translation>Jedes Label erhält die Gewichte w, die Folgendes minimieren:</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ColumnMapping</name>
    <message>
        <source>First rows of the table</source>
        <translation>Erste Zeilen der Tabelle</translation>
    </message>
    <message>
        <source>Column of %1</source>
        <translation>Spalte für %1</translation>
    </message>
    <message>
        <source>no column</source>
        <translation>keine Spalte</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>Spalte wählen</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ColumnModel</name>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Zielgröße</translation>
    </message>
    <message>
        <source>Input and target</source>
        <translation>Eingabe und Zielgröße</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>Ignoriert</translation>
    </message>
    <message>
        <source>Change a column’s role</source>
        <translation>Rolle einer Spalte ändern</translation>
    </message>
    <message>
        <source>Change the categories</source>
        <translation>Kategorien ändern</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Text always names classes.</source>
        <translation>Text bezeichnet immer Klassen.</translation>
    </message>
    <message>
        <source>Whether its numbers are codes for classes, not amounts.</source>
        <translation>Ob die Zahlen Codes für Klassen sind statt Mengenangaben.</translation>
    </message>
    <message>
        <source>Click to change it. To change several columns at once, select them and use the right button.</source>
        <translation>Zum Ändern klicken. Um mehrere Spalten zugleich zu ändern, wählen Sie sie aus und verwenden Sie die rechte Maustaste.</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Distinct</source>
        <translation>Verschiedene</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ColumnView</name>
    <message>
        <source>Columns and first rows of the table</source>
        <translation>Spalten und erste Zeilen der Tabelle</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ConditionList</name>
    <message>
        <source>A condition is an equation that must hold on a domain, such as lap(u) = 1 inside, or u = 0 on the boundary.</source>
        <translation>Eine Bedingung ist eine Gleichung, die auf einem Gebiet gelten muss, etwa lap(u) = 1 im Inneren oder u = 0 auf dem Rand.</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Gradient</translation>
    </message>
    <message>
        <source>Check a formula…</source>
        <translation>Formel prüfen…</translation>
    </message>
    <message>
        <source>Puts a known solution into every condition.</source>
        <translation>Setzt eine bekannte Lösung in jede Bedingung ein.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>left = right</source>
        <translation>links = rechts</translation>
    </message>
    <message>
        <source>Change the domain</source>
        <translation>Gebiet ändern</translation>
    </message>
    <message>
        <source>Remove the condition</source>
        <translation>Bedingung entfernen</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ConfusionView</name>
    <message>
        <source>Confusion matrix</source>
        <translation>Konfusionsmatrix</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhergesagt</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>Tatsächlich</translation>
    </message>
    <message>
        <source>%1: %2 of %3 recognised</source>
        <translation>%1: %2 von %3 erkannt</translation>
    </message>
    <message>
        <source>%1 taken for %2: %3 of %4</source>
        <translation>%1 für %2 gehalten: %3 von %4</translation>
    </message>
    <message>
        <source>%1. Click to enlarge.</source>
        <translation>%1. Zum Vergrößern klicken.</translation>
    </message>
    <message>
        <source>Most often, %1</source>
        <translation>Am häufigsten: %1</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Keine Fehler</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::Copying</name>
    <message>
        <source>&amp;Copy Table</source>
        <translation>Tabelle &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Copy Picture</source>
        <translation>Bild &amp;kopieren</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::CurvePlot</name>
    <message>
        <source>loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>unknowns</source>
        <translation>Unbekannte</translation>
    </message>
    <message>
        <source>step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>NaN</source>
        <translation>NaN</translation>
    </message>
    <message>
        <source>metrics</source>
        <translation>Metriken</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::CurveView</name>
    <message>
        <source>Losses and unknowns by step</source>
        <translation>Verluste und Unbekannte nach Schritt</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Metrics by step</source>
        <translation>Metriken nach Schritt</translation>
    </message>
    <message>
        <source>Accuracy, F1 or R² appear here.</source>
        <translation>Hier erscheinen Genauigkeit, F1 oder R².</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::DataInspector</name>
    <message>
        <source>Settings of the data</source>
        <translation>Einstellungen der Daten</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Aufteilung</translation>
    </message>
    <message>
        <source>Files and variables</source>
        <translation>Dateien und Variablen</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::DataPage</name>
    <message>
        <source>Remove the test file</source>
        <translation>Testdatei entfernen</translation>
    </message>
    <message>
        <source>Choose the data</source>
        <translation>Daten wählen</translation>
    </message>
    <message>
        <source>Choose the Data</source>
        <translation>Daten wählen</translation>
    </message>
    <message>
        <source>Choose the Test Data</source>
        <translation>Testdaten wählen</translation>
    </message>
    <message>
        <source>Choose the test data</source>
        <translation>Testdaten wählen</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Test folder</source>
        <translation>Testordner</translation>
    </message>
    <message>
        <source>Test file</source>
        <translation>Testdatei</translation>
    </message>
    <message>
        <source>Choose a CSV or TSV table, with a row of names and then a row for each sample.</source>
        <translation>Wählen Sie eine CSV- oder TSV-Tabelle mit einer Namenszeile und danach einer Zeile je Beispiel.</translation>
    </message>
    <message>
        <source>Choose a folder that holds a folder of images for each class.</source>
        <translation>Wählen Sie einen Ordner, der für jede Klasse einen Ordner mit Bildern enthält.</translation>
    </message>
    <message>
        <source>Choose an npy, npz or IDX file, with the samples along its first axis.</source>
        <translation>Wählen Sie eine npy-, npz- oder IDX-Datei mit den Beispielen entlang der ersten Achse.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::DifferenceView</name>
    <message>
        <source>Settings that differ</source>
        <translation>Abweichende Einstellungen</translation>
    </message>
    <message>
        <source>Select two or more runs to see what differs. Ctrl+click adds one.</source>
        <translation>Wählen Sie zwei oder mehr Läufe aus, um die Unterschiede zu sehen. Strg+Klick fügt einen hinzu.</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>More that are not listed: %1</source>
        <translation>Weitere, nicht aufgeführt: %1</translation>
    </message>
    <message>
        <source>These runs have the same settings and data.</source>
        <translation>Diese Läufe haben dieselben Einstellungen und Daten.</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::Document</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::DroppedFiles</name>
    <message>
        <source>Drop one file at a time.</source>
        <translation>Legen Sie jeweils nur eine Datei ab.</translation>
    </message>
    <message>
        <source>For images, drop the folder that holds a folder for each class.</source>
        <translation>Legen Sie für Bilder den Ordner ab, der für jede Klasse einen Ordner enthält.</translation>
    </message>
    <message>
        <source>Add as &amp;Measurements to Train On</source>
        <translation>Als &amp;Messwerte für das Training hinzufügen</translation>
    </message>
    <message>
        <source>Use as the &amp;Reference for the Error</source>
        <translation>Als &amp;Referenz für den Fehler verwenden</translation>
    </message>
    <message>
        <source>Choose a table</source>
        <translation>Tabelle wählen</translation>
    </message>
    <message>
        <source>&amp;Replace This Project’s Samples</source>
        <translation>Beispiele dieses Projekts &amp;ersetzen</translation>
    </message>
    <message>
        <source>Start a &amp;New Project on It</source>
        <translation>&amp;Neues Projekt damit beginnen</translation>
    </message>
    <message>
        <source>An STL file is a solid.</source>
        <translation>Eine STL-Datei ist ein Körper.</translation>
    </message>
    <message>
        <source>Start a problem of equations in three dimensions, and drop it again.</source>
        <translation>Beginnen Sie eine Aufgabe mit Gleichungen in drei Dimensionen und legen Sie die Datei erneut ab.</translation>
    </message>
    <message>
        <source>Add a shape</source>
        <translation>Form hinzufügen</translation>
    </message>
    <message>
        <source>%1 could not be read.</source>
        <translation>%1 konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>Add measurements</source>
        <translation>Messwerte hinzufügen</translation>
    </message>
    <message>
        <source>Replace the samples</source>
        <translation>Beispiele ersetzen</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ErrorsPanel</name>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Rel. L2</source>
        <translation>Rel. L2</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>RMS</source>
        <translation>RMS</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>Table to Compare With</source>
        <translation>Tabelle zum Vergleich</translation>
    </message>
    <message>
        <source>Exact %1</source>
        <translation>%1 exakt</translation>
    </message>
    <message>
        <source>A known solution. Type it to see the error without training again.</source>
        <translation>Eine bekannte Lösung. Geben Sie sie ein, um den Fehler ohne erneutes Training zu sehen.</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>The true solution is not known. Type a formula or choose a table to see the error.</source>
        <translation>Die wahre Lösung ist nicht bekannt. Geben Sie eine Formel ein oder wählen Sie eine Tabelle, um den Fehler zu sehen.</translation>
    </message>
    <message>
        <source>Over all of space and time for a formula, and at the rows of a table.</source>
        <translation>Bei einer Formel über den ganzen Raum und die ganze Zeit, bei einer Tabelle an ihren Zeilen.</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::EvaluationBar</name>
    <message>
        <source>Split:</source>
        <translation>Aufteilung:</translation>
    </message>
    <message>
        <source>Evaluate on a File…</source>
        <translation>Auf Datei…</translation>
    </message>
    <message>
        <source>Samples of %1</source>
        <translation>Beispiele aus %1</translation>
    </message>
    <message>
        <source>Samples to Evaluate On</source>
        <translation>Beispiele für die Auswertung</translation>
    </message>
    <message>
        <source>This split has no rows.</source>
        <translation>Diese Aufteilung hat keine Zeilen.</translation>
    </message>
    <message>
        <source>Labels of These Features</source>
        <translation>Labels zu diesen Merkmalen</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::EvaluationView</name>
    <message>
        <source>The results appear here.</source>
        <translation>Hier erscheinen die Ergebnisse.</translation>
    </message>
    <message>
        <source>Choose a split or a file to evaluate on.</source>
        <translation>Wählen Sie eine Aufteilung oder eine Datei für die Auswertung.</translation>
    </message>
    <message>
        <source>Predicted against actual</source>
        <translation>Vorhersage über tatsächlichem Wert</translation>
    </message>
    <message>
        <source>%1 predictions are not finite</source>
        <translation>%1 Vorhersagen sind nicht endlich</translation>
    </message>
    <message>
        <source>Exact predictions lie on the dashed line</source>
        <translation>Exakte Vorhersagen liegen auf der gestrichelten Linie</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Konfusionsmatrix</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>Tatsächlich</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhergesagt</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Stelle</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::Examples</name>
    <message>
        <source>Burgers equation</source>
        <translation>Burgers-Gleichung</translation>
    </message>
    <message>
        <source>A sine wave steepens into a shock. The classic test.</source>
        <translation>Eine Sinuswelle steilt sich zum Stoß auf. Der klassische Test.</translation>
    </message>
    <message>
        <source>Poisson equation</source>
        <translation>Poisson-Gleichung</translation>
    </message>
    <message>
        <source>A source in a square, with an exact solution.</source>
        <translation>Eine Quelle in einem Quadrat, mit exakter Lösung.</translation>
    </message>
    <message>
        <source>Damped oscillator</source>
        <translation>Gedämpfter Oszillator</translation>
    </message>
    <message>
        <source>An ordinary differential equation, with two initial values.</source>
        <translation>Eine gewöhnliche Differentialgleichung mit zwei Anfangswerten.</translation>
    </message>
    <message>
        <source>Vibrating string</source>
        <translation>Schwingende Saite</translation>
    </message>
    <message>
        <source>The wave equation, from a shape at rest.</source>
        <translation>Die Wellengleichung, aus einer ruhenden Auslenkung.</translation>
    </message>
    <message>
        <source>Plate with holes</source>
        <translation>Platte mit Löchern</translation>
    </message>
    <message>
        <source>Steady heat flow in a compound shape.</source>
        <translation>Stationäre Wärmeleitung in einer zusammengesetzten Form.</translation>
    </message>
    <message>
        <source>Heat in a ball</source>
        <translation>Wärme in einer Kugel</translation>
    </message>
    <message>
        <source>Three dimensions and time, with a flux on the surface.</source>
        <translation>Drei Dimensionen und Zeit, mit einem Fluss an der Oberfläche.</translation>
    </message>
    <message>
        <source>Lid-driven cavity</source>
        <translation>Nischenströmung</translation>
    </message>
    <message>
        <source>Navier–Stokes flow: two velocities and the pressure.</source>
        <translation>Navier–Stokes-Strömung: zwei Geschwindigkeiten und der Druck.</translation>
    </message>
    <message>
        <source>Unknown coefficients</source>
        <translation>Unbekannte Koeffizienten</translation>
    </message>
    <message>
        <source>Finds speed and viscosity from noisy measurements.</source>
        <translation>Bestimmt Geschwindigkeit und Viskosität aus verrauschten Messwerten.</translation>
    </message>
    <message>
        <source>Advection on a ring</source>
        <translation>Advektion auf einem Ring</translation>
    </message>
    <message>
        <source>A pulse goes around, with exact periodicity.</source>
        <translation>Ein Puls läuft um, mit exakter Periodizität.</translation>
    </message>
    <message>
        <source>Vibrating membrane</source>
        <translation>Schwingende Membran</translation>
    </message>
    <message>
        <source>The wave equation in two dimensions.</source>
        <translation>Die Wellengleichung in zwei Dimensionen.</translation>
    </message>
    <message>
        <source>Sound in a duct</source>
        <translation>Schall im Kanal</translation>
    </message>
    <message>
        <source>Helmholtz’s equation for a standing wave.</source>
        <translation>Die Helmholtz-Gleichung für eine stehende Welle.</translation>
    </message>
    <message>
        <source>Colliding solitons</source>
        <translation>Kollidierende Solitonen</translation>
    </message>
    <message>
        <source>One wave overtakes another in the KdV equation.</source>
        <translation>In der KdV-Gleichung überholt eine Welle die andere.</translation>
    </message>
    <message>
        <source>Wave packet</source>
        <translation>Wellenpaket</translation>
    </message>
    <message>
        <source>Schrödinger’s equation, as a real and an imaginary field.</source>
        <translation>Die Schrödinger-Gleichung, mit Real- und Imaginärteil als Feldern.</translation>
    </message>
    <message>
        <source>Ground state</source>
        <translation>Grundzustand</translation>
    </message>
    <message>
        <source>A Schrödinger eigenvalue, with an integral to normalise.</source>
        <translation>Ein Schrödinger-Eigenwert, mit einem Integral zur Normierung.</translation>
    </message>
    <message>
        <source>Heat in a rod</source>
        <translation>Wärme in einem Stab</translation>
    </message>
    <message>
        <source>Fine ripples of temperature fade first.</source>
        <translation>Feine Temperaturwellen klingen zuerst ab.</translation>
    </message>
    <message>
        <source>Heat in a plate</source>
        <translation>Wärme in einer Platte</translation>
    </message>
    <message>
        <source>Two dimensions and time, with cold and insulated edges.</source>
        <translation>Zwei Dimensionen und Zeit, mit kalten und isolierten Kanten.</translation>
    </message>
    <message>
        <source>Cooling weld</source>
        <translation>Abkühlende Schweißnaht</translation>
    </message>
    <message>
        <source>A steel bar, in millimetres and kelvins.</source>
        <translation>Ein Stahlstab, in Millimetern und Kelvin.</translation>
    </message>
    <message>
        <source>Heated cylinder</source>
        <translation>Beheizter Zylinder</translation>
    </message>
    <message>
        <source>Steady conduction in a solid, with conditions by face.</source>
        <translation>Stationäre Wärmeleitung im Körper, mit Bedingungen je Randfläche.</translation>
    </message>
    <message>
        <source>Half-insulated rod</source>
        <translation>Halb isolierter Stab</translation>
    </message>
    <message>
        <source>A piecewise coefficient, written with if().</source>
        <translation>Ein stückweiser Koeffizient, mit if() geschrieben.</translation>
    </message>
    <message>
        <source>Two materials</source>
        <translation>Zwei Materialien</translation>
    </message>
    <message>
        <source>An interface joins a core to the shell around it.</source>
        <translation>Eine Grenzfläche verbindet einen Kern mit seiner Hülle.</translation>
    </message>
    <message>
        <source>Invasion front</source>
        <translation>Invasionsfront</translation>
    </message>
    <message>
        <source>Diffusion and reaction make a travelling wave.</source>
        <translation>Diffusion und Reaktion erzeugen eine Wanderwelle.</translation>
    </message>
    <message>
        <source>Allen–Cahn phases</source>
        <translation>Allen–Cahn-Phasen</translation>
    </message>
    <message>
        <source>Two phases separate, with thin walls between them.</source>
        <translation>Zwei Phasen trennen sich, mit dünnen Wänden dazwischen.</translation>
    </message>
    <message>
        <source>Charges in a disk</source>
        <translation>Ladungen in einer Scheibe</translation>
    </message>
    <message>
        <source>Poisson’s equation inside a curved boundary.</source>
        <translation>Die Poisson-Gleichung innerhalb eines gekrümmten Randes.</translation>
    </message>
    <message>
        <source>Sphere in a cloud</source>
        <translation>Kugel in einer Wolke</translation>
    </message>
    <message>
        <source>Poisson’s equation in a cube with a cavity.</source>
        <translation>Die Poisson-Gleichung in einem Würfel mit Hohlraum.</translation>
    </message>
    <message>
        <source>Re-entrant corner</source>
        <translation>Einspringende Ecke</translation>
    </message>
    <message>
        <source>Laplace’s equation on a polygon, with a singular point.</source>
        <translation>Die Laplace-Gleichung auf einem Polygon, mit singulärem Punkt.</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>Pendel</translation>
    </message>
    <message>
        <source>Large swings, far beyond the small-angle formula.</source>
        <translation>Große Ausschläge, weit jenseits der Kleinwinkelnäherung.</translation>
    </message>
    <message>
        <source>Van der Pol cycle</source>
        <translation>Van-der-Pol-Zyklus</translation>
    </message>
    <message>
        <source>A limit cycle of slow creeps and fast jumps.</source>
        <translation>Ein Grenzzyklus aus langsamem Kriechen und schnellen Sprüngen.</translation>
    </message>
    <message>
        <source>Lorenz system</source>
        <translation>Lorenz-System</translation>
    </message>
    <message>
        <source>Three coupled equations on a chaotic attractor.</source>
        <translation>Drei gekoppelte Gleichungen auf einem chaotischen Attraktor.</translation>
    </message>
    <message>
        <source>Predators and prey</source>
        <translation>Räuber und Beute</translation>
    </message>
    <message>
        <source>The Lotka–Volterra cycle of hares and lynxes.</source>
        <translation>Der Lotka–Volterra-Zyklus von Hasen und Luchsen.</translation>
    </message>
    <message>
        <source>Epidemic</source>
        <translation>Epidemie</translation>
    </message>
    <message>
        <source>The SIR model, in people and days.</source>
        <translation>Das SIR-Modell, in Personen und Tagen.</translation>
    </message>
    <message>
        <source>Cantilever</source>
        <translation>Kragträger</translation>
    </message>
    <message>
        <source>A steel beam bends: fourth order, in SI units.</source>
        <translation>Ein Stahlträger biegt sich: vierte Ordnung, in SI-Einheiten.</translation>
    </message>
    <message>
        <source>Vibrating beam</source>
        <translation>Schwingender Balken</translation>
    </message>
    <message>
        <source>Two bending modes, in metres and seconds.</source>
        <translation>Zwei Biegemoden, in Metern und Sekunden.</translation>
    </message>
    <message>
        <source>Bending of a plate</source>
        <translation>Plattenbiegung</translation>
    </message>
    <message>
        <source>The biharmonic equation for a steel plate.</source>
        <translation>Die biharmonische Gleichung für eine Stahlplatte.</translation>
    </message>
    <message>
        <source>Pipe under pressure</source>
        <translation>Rohr unter Druck</translation>
    </message>
    <message>
        <source>Elasticity, with gigapascals and micrometres.</source>
        <translation>Elastizität, mit Gigapascal und Mikrometern.</translation>
    </message>
    <message>
        <source>Stress around a hole</source>
        <translation>Spannung um ein Loch</translation>
    </message>
    <message>
        <source>Elasticity in plane stress, with named stresses.</source>
        <translation>Ebener Spannungszustand, mit benannten Spannungen.</translation>
    </message>
    <message>
        <source>Twisted shaft</source>
        <translation>Tordierte Welle</translation>
    </message>
    <message>
        <source>An integral over an ellipse gives the twist.</source>
        <translation>Ein Integral über eine Ellipse ergibt die Verdrillung.</translation>
    </message>
    <message>
        <source>Stokes cells</source>
        <translation>Stokes-Zellen</translation>
    </message>
    <message>
        <source>Creeping flow, with periodic conditions and a mean.</source>
        <translation>Schleichende Strömung, mit periodischen Bedingungen und Mittelwert.</translation>
    </message>
    <message>
        <source>Kovasznay flow</source>
        <translation>Kovasznay-Strömung</translation>
    </message>
    <message>
        <source>A steady Navier–Stokes wake with an exact solution.</source>
        <translation>Ein stationärer Navier–Stokes-Nachlauf mit exakter Lösung.</translation>
    </message>
    <message>
        <source>Taylor–Green flow</source>
        <translation>Taylor–Green-Strömung</translation>
    </message>
    <message>
        <source>Unsteady Navier–Stokes flow, periodic both ways.</source>
        <translation>Instationäre Navier–Stokes-Strömung, in beiden Richtungen periodisch.</translation>
    </message>
    <message>
        <source>Blasius layer</source>
        <translation>Blasius-Grenzschicht</translation>
    </message>
    <message>
        <source>A nonlinear boundary value problem of third order.</source>
        <translation>Ein nichtlineares Randwertproblem dritter Ordnung.</translation>
    </message>
    <message>
        <source>Any damping</source>
        <translation>Beliebige Dämpfung</translation>
    </message>
    <message>
        <source>One model for a whole range of damping ratios.</source>
        <translation>Ein Modell für einen ganzen Bereich von Dämpfungsgraden.</translation>
    </message>
    <message>
        <source>Any Péclet number</source>
        <translation>Beliebige Péclet-Zahl</translation>
    </message>
    <message>
        <source>Advection against diffusion, over Péclet numbers.</source>
        <translation>Advektion gegen Diffusion, über viele Péclet-Zahlen.</translation>
    </message>
    <message>
        <source>Pulsating flow</source>
        <translation>Pulsierende Strömung</translation>
    </message>
    <message>
        <source>Womersley flow in a channel, at any frequency.</source>
        <translation>Womersley-Strömung im Kanal, bei beliebiger Frequenz.</translation>
    </message>
    <message>
        <source>Spring and damper</source>
        <translation>Feder und Dämpfer</translation>
    </message>
    <message>
        <source>Finds stiffness and friction from a noisy record.</source>
        <translation>Bestimmt Steifigkeit und Reibung aus einer verrauschten Messreihe.</translation>
    </message>
    <message>
        <source>Unknown field</source>
        <translation>Unbekanntes Feld</translation>
    </message>
    <message>
        <source>Finds a whole function k(x) from temperatures.</source>
        <translation>Bestimmt eine ganze Funktion k(x) aus Temperaturen.</translation>
    </message>
    <message>
        <source>Hidden pressure</source>
        <translation>Verborgener Druck</translation>
    </message>
    <message>
        <source>Finds viscosity and pressure from a measured flow.</source>
        <translation>Bestimmt Viskosität und Druck aus einer gemessenen Strömung.</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Wärme</translation>
    </message>
    <message>
        <source>Potentials</source>
        <translation>Potentiale</translation>
    </message>
    <message>
        <source>Dynamics</source>
        <translation>Dynamik</translation>
    </message>
    <message>
        <source>Solids</source>
        <translation>Festkörper</translation>
    </message>
    <message>
        <source>Fluids</source>
        <translation>Fluide</translation>
    </message>
    <message>
        <source>Parametric</source>
        <translation>Parametrisch</translation>
    </message>
    <message>
        <source>Inverse</source>
        <translation>Invers</translation>
    </message>
    <message>
        <source>Beam deflections</source>
        <translation>Balkendurchbiegungen</translation>
    </message>
    <message>
        <source>Regression on a table, with a category and empty cells.</source>
        <translation>Regression auf einer Tabelle, mit einer Kategorie und leeren Zellen.</translation>
    </message>
    <message>
        <source>Three spirals</source>
        <translation>Drei Spiralen</translation>
    </message>
    <message>
        <source>Classification: which arm does a point belong to?</source>
        <translation>Klassifikation: Zu welchem Arm gehört ein Punkt?</translation>
    </message>
    <message>
        <source>Autoencoder of spectra</source>
        <translation>Autoencoder für Spektren</translation>
    </message>
    <message>
        <source>Squeezes 48 channels through a code of four numbers.</source>
        <translation>Presst 48 Kanäle durch einen Code aus vier Zahlen.</translation>
    </message>
    <message>
        <source>Reused encoder</source>
        <translation>Wiederverwendeter Encoder</translation>
    </message>
    <message>
        <source>A trained encoder, frozen, lets a few labels go far.</source>
        <translation>Mit einem trainierten, eingefrorenen Encoder reichen wenige Labels.</translation>
    </message>
    <message>
        <source>DeepONet</source>
        <translation>DeepONet</translation>
    </message>
    <message>
        <source>Learns an operator: from a function to its integral.</source>
        <translation>Lernt einen Operator: von einer Funktion zu ihrem Integral.</translation>
    </message>
    <message>
        <source>Recurrent loop</source>
        <translation>Rekurrente Schleife</translation>
    </message>
    <message>
        <source>Reads a signal step by step, through a delay node.</source>
        <translation>Liest ein Signal schrittweise, über einen Verzögerungsknoten.</translation>
    </message>
    <message>
        <source>Fashion-MNIST, dense</source>
        <translation>Fashion-MNIST, dicht</translation>
    </message>
    <message>
        <source>Sorts pictures of clothes with two dense layers.</source>
        <translation>Sortiert Bilder von Kleidung mit zwei dichten Schichten.</translation>
    </message>
    <message>
        <source>Fashion-MNIST, CNN</source>
        <translation>Fashion-MNIST, CNN</translation>
    </message>
    <message>
        <source>Sorts pictures of clothes with two convolutions.</source>
        <translation>Sortiert Bilder von Kleidung mit zwei Faltungen.</translation>
    </message>
    <message>
        <source>Feedback alignment</source>
        <translation>Feedback Alignment</translation>
    </message>
    <message>
        <source>Random matrices carry the error, in a drawn backward graph.</source>
        <translation>Zufallsmatrizen leiten den Fehler im gezeichneten Rückwärtsgraphen.</translation>
    </message>
    <message>
        <source>Fashion-MNIST, 4 bits</source>
        <translation>Fashion-MNIST, 4 Bit</translation>
    </message>
    <message>
        <source>Trains with the levels and the noise of an analog chip.</source>
        <translation>Trainiert mit den Stufen und dem Rauschen eines Analogchips.</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Analog</source>
        <translation>Analog</translation>
    </message>
    <message>
        <source>Tags for documents</source>
        <translation>Schlagwörter für Dokumente</translation>
    </message>
    <message>
        <source>A linear classifier for each of 300 labels, on sparse rows.</source>
        <translation>Je ein linearer Klassifikator für 300 Labels, auf dünnbesetzten Zeilen.</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::Families</name>
    <message>
        <source>Insulated</source>
        <translation>Isoliert</translation>
    </message>
    <message>
        <source>Fixed temperature</source>
        <translation>Feste Temperatur</translation>
    </message>
    <message>
        <source>Heat flux inwards</source>
        <translation>Wärmefluss nach innen</translation>
    </message>
    <message>
        <source>Convection</source>
        <translation>Konvektion</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Absorbing</source>
        <translation>Absorbierend</translation>
    </message>
    <message>
        <source>Driven</source>
        <translation>Angeregt</translation>
    </message>
    <message>
        <source>Wall, no slip</source>
        <translation>Wand, haftend</translation>
    </message>
    <message>
        <source>Inflow</source>
        <translation>Einlass</translation>
    </message>
    <message>
        <source>Outflow</source>
        <translation>Auslass</translation>
    </message>
    <message>
        <source>Moving wall</source>
        <translation>Bewegte Wand</translation>
    </message>
    <message>
        <source>Symmetry, slip</source>
        <translation>Symmetrie, gleitend</translation>
    </message>
    <message>
        <source>Pulled outwards</source>
        <translation>Zug nach außen</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Druck</translation>
    </message>
    <message>
        <source>Roller, symmetry</source>
        <translation>Loslager, Symmetrie</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>Long rectangle</source>
        <translation>Langes Rechteck</translation>
    </message>
    <message>
        <source>Plate with a hole</source>
        <translation>Platte mit Loch</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Kreisscheibe</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Strecke</translation>
    </message>
    <message>
        <source>Conductivity</source>
        <translation>Leitfähigkeit</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Steifigkeit</translation>
    </message>
    <message>
        <source>Wave speed</source>
        <translation>Wellengeschwindigkeit</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Dämpfung</translation>
    </message>
    <message>
        <source>Kinematic viscosity</source>
        <translation>Kinematische Viskosität</translation>
    </message>
    <message>
        <source>Poisson’s ratio</source>
        <translation>Querkontraktionszahl</translation>
    </message>
    <message>
        <source>Heat source</source>
        <translation>Wärmequelle</translation>
    </message>
    <message>
        <source>Heat capacity per volume</source>
        <translation>Wärmekapazität je Volumen</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Young’s modulus</source>
        <translation>Elastizitätsmodul</translation>
    </message>
    <message>
        <source>Value of %1</source>
        <translation>Wert von %1</translation>
    </message>
    <message>
        <source>Flux of %1</source>
        <translation>Fluss von %1</translation>
    </message>
    <message>
        <source>Mixed (Robin) for %1</source>
        <translation>Gemischt (Robin) für %1</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::FaultList</name>
    <message>
        <source>Problems</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>More that are not listed: %1</source>
        <translation>Weitere, nicht aufgeführt: %1</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>Keine Meldungen.</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::Figures</name>
    <message>
        <source>Save Figure</source>
        <translation>Abbildung speichern</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>PNG-Bilder</translation>
    </message>
    <message>
        <source>SVG drawings</source>
        <translation>SVG-Zeichnungen</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>PDF-Dokumente</translation>
    </message>
    <message>
        <source>The figure could not be saved.</source>
        <translation>Die Abbildung konnte nicht gespeichert werden.</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::FileCommands</name>
    <message>
        <source>Choose a trained model…</source>
        <translation>Trainiertes Modell wählen…</translation>
    </message>
    <message>
        <source>Show which weights match</source>
        <translation>Zeigen, welche Gewichte passen</translation>
    </message>
    <message>
        <source>Clear the starting weights</source>
        <translation>Startgewichte entfernen</translation>
    </message>
    <message>
        <source>What matches</source>
        <translation>Was passt</translation>
    </message>
    <message>
        <source>Clear weights</source>
        <translation>Gewichte entfernen</translation>
    </message>
    <message>
        <source>From a project or an exported file…</source>
        <translation>Aus einem Projekt oder einer exportierten Datei…</translation>
    </message>
    <message>
        <source>From a run&apos;s folder…</source>
        <translation>Aus dem Ordner eines Laufs…</translation>
    </message>
    <message>
        <source>Add a trained model</source>
        <translation>Trainiertes Modell hinzufügen</translation>
    </message>
    <message>
        <source>Load weights by node name</source>
        <translation>Gewichte nach Knotennamen laden</translation>
    </message>
    <message>
        <source>Import an ONNX model…</source>
        <translation>ONNX-Modell importieren…</translation>
    </message>
    <message>
        <source>Import ONNX Model</source>
        <translation>ONNX-Modell importieren</translation>
    </message>
    <message>
        <source>ONNX models</source>
        <translation>ONNX-Modelle</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Export the graph as SVG, PNG or DOT…</source>
        <translation>Graphen als SVG, PNG oder DOT exportieren…</translation>
    </message>
    <message>
        <source>Export Graph</source>
        <translation>Graphen exportieren</translation>
    </message>
    <message>
        <source>SVG drawings</source>
        <translation>SVG-Zeichnungen</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>PNG-Bilder</translation>
    </message>
    <message>
        <source>Graphviz graphs</source>
        <translation>Graphviz-Graphen</translation>
    </message>
    <message>
        <source>Choose a Trained Project or Exported Weights</source>
        <translation>Trainiertes Projekt oder exportierte Gewichte wählen</translation>
    </message>
    <message>
        <source>Projects and weights</source>
        <translation>Projekte und Gewichte</translation>
    </message>
    <message>
        <source>Choose a Run&apos;s Folder</source>
        <translation>Ordner eines Laufs wählen</translation>
    </message>
    <message>
        <source>Reading the model…</source>
        <translation>Modell wird gelesen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The model could not be used.</source>
        <translation>Das Modell konnte nicht verwendet werden.</translation>
    </message>
    <message>
        <source>Added %1. Connect it, and choose the node that it ends at.</source>
        <translation>%1 wurde hinzugefügt. Verbinden Sie es und wählen Sie den Knoten, an dem es endet.</translation>
    </message>
    <message>
        <source>Choose a trained model</source>
        <translation>Trainiertes Modell wählen</translation>
    </message>
    <message>
        <source>The weights could not be loaded.</source>
        <translation>Die Gewichte konnten nicht geladen werden.</translation>
    </message>
    <message>
        <source>Load weights</source>
        <translation>Gewichte laden</translation>
    </message>
    <message>
        <source>Training will start from %1.</source>
        <translation>Das Training geht von %1 aus.</translation>
    </message>
    <message>
        <source>Nothing was loaded. Give nodes the ids that they have in the file.</source>
        <translation>Es wurde nichts geladen. Geben Sie den Knoten die IDs, die sie in der Datei haben.</translation>
    </message>
    <message>
        <source>The weights could not be read.</source>
        <translation>Die Gewichte konnten nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The model could not be imported.</source>
        <translation>Das Modell konnte nicht importiert werden.</translation>
    </message>
    <message>
        <source>Import an ONNX model</source>
        <translation>ONNX-Modell importieren</translation>
    </message>
    <message>
        <source>The model is on the canvas.</source>
        <translation>Das Modell liegt auf der Zeichenfläche.</translation>
    </message>
    <message>
        <source>The model is on the canvas, and its weights are in %1.</source>
        <translation>Das Modell liegt auf der Zeichenfläche, seine Gewichte stehen in %1.</translation>
    </message>
    <message>
        <source>The graph could not be exported.</source>
        <translation>Der Graph konnte nicht exportiert werden.</translation>
    </message>
    <message>
        <source>Give the file a name that ends in .svg, .png or .dot.</source>
        <translation>Geben Sie der Datei einen Namen, der auf .svg, .png oder .dot endet.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>The file matches %1 of the network&apos;s %2 tensors by name and shape.</source>
        <translation>Die Datei passt nach Name und Form zu %1 der %2 Tensoren des Netzes.</translation>
    </message>
    <message>
        <source>Of another shape in the file, so they start afresh:</source>
        <translation>In der Datei von anderer Form, daher neu initialisiert:</translation>
    </message>
    <message>
        <source>Not in the file, so they start afresh:</source>
        <translation>Nicht in der Datei, daher neu initialisiert:</translation>
    </message>
    <message>
        <source>In the file, but at no node of that name:</source>
        <translation>In der Datei, aber ohne Knoten dieses Namens:</translation>
    </message>
    <message>
        <source>Matched:</source>
        <translation>Passend:</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>noch keine</translation>
    </message>
    <message>
        <source>The model takes %1, and gives %2.</source>
        <translation>Das Modell nimmt %1 entgegen und liefert %2.</translation>
    </message>
    <message>
        <source>The problem&apos;s inputs are %1, and its outputs %2.</source>
        <translation>Die Eingaben der Aufgabe sind %1, ihre Ausgaben %2.</translation>
    </message>
    <message>
        <source>The data are standardised. If the model was trained on them as they are, turn that off on the Data page.</source>
        <translation>Die Daten werden standardisiert. Wurde das Modell auf den unveränderten Daten trainiert, schalten Sie das auf der Seite Daten aus.</translation>
    </message>
    <message>
        <source>There is no network for these weights.</source>
        <translation>Für diese Gewichte gibt es kein Netz.</translation>
    </message>
    <message>
        <source>Draw one, or mend its faults, and drop the file again.</source>
        <translation>Zeichnen Sie eines oder beheben Sie seine Fehler, und legen Sie die Datei erneut ab.</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::FormulaDialog</name>
    <message>
        <source>a formula of %1</source>
        <translation>eine Formel in %1</translation>
    </message>
    <message>
        <source>its true value</source>
        <translation>ihr wahrer Wert</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Conditions that fail: %1 of %2.</source>
        <translation>Nicht erfüllte Bedingungen: %1 von %2.</translation>
    </message>
    <message>
        <source>Fill in the lines above to check every condition.</source>
        <translation>Füllen Sie die Zeilen oben aus, um alle Bedingungen zu prüfen.</translation>
    </message>
    <message>
        <source>Every condition holds.</source>
        <translation>Alle Bedingungen sind erfüllt.</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::Gallery</name>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Point at an example to read about it. Each opens as a new project, ready to train.</source>
        <translation>Zeigen Sie auf ein Beispiel, um mehr zu erfahren. Jedes öffnet sich als neues Projekt, bereit zum Training.</translation>
    </message>
    <message>
        <source>Needs the package %1.</source>
        <translation>Benötigt das Paket %1.</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::GraphActions</name>
    <message>
        <source>Select all</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Select the next node</source>
        <translation>Nächsten Knoten auswählen</translation>
    </message>
    <message>
        <source>Select the previous node</source>
        <translation>Vorigen Knoten auswählen</translation>
    </message>
    <message>
        <source>Arrange the nodes</source>
        <translation>Knoten anordnen</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Show the whole network</source>
        <translation>Ganzes Netz zeigen</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Cut nodes</source>
        <translation>Knoten ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Duplicate nodes</source>
        <translation>Knoten duplizieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete from the network</source>
        <translation>Aus dem Netz löschen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Paste nodes</source>
        <translation>Knoten einfügen</translation>
    </message>
    <message>
        <source>Nothing was pasted: %1</source>
        <translation>Es wurde nichts eingefügt: %1</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::GraphEditor</name>
    <message>
        <source>Connect nodes</source>
        <translation>Knoten verbinden</translation>
    </message>
    <message>
        <source>Reorder inputs</source>
        <translation>Eingaben umordnen</translation>
    </message>
    <message>
        <source>Rename node</source>
        <translation>Knoten umbenennen</translation>
    </message>
    <message>
        <source>Move nodes</source>
        <translation>Knoten verschieben</translation>
    </message>
    <message>
        <source>Arrange nodes</source>
        <translation>Knoten anordnen</translation>
    </message>
    <message>
        <source>Build a plain network</source>
        <translation>Einfaches Netz erstellen</translation>
    </message>
    <message>
        <source>Start a blank network</source>
        <translation>Leeres Netz beginnen</translation>
    </message>
    <message>
        <source>Edit the automatic network</source>
        <translation>Automatisches Netz bearbeiten</translation>
    </message>
    <message>
        <source>Use the automatic network</source>
        <translation>Automatisches Netz verwenden</translation>
    </message>
    <message>
        <source>The data cannot be read yet, so no shape is known. See the Data page.</source>
        <translation>Die Daten lassen sich noch nicht lesen, daher ist keine Form bekannt. Siehe die Seite Daten.</translation>
    </message>
    <message>
        <source>Reading the data…</source>
        <translation>Daten werden gelesen…</translation>
    </message>
    <message>
        <source>The automatic pass trains this network, but cannot be drawn: %1</source>
        <translation>Der automatische Durchlauf trainiert dieses Netz, lässt sich aber nicht zeichnen: %1</translation>
    </message>
    <message>
        <source>The backward graph cannot be derived: %1</source>
        <translation>Der Rückwärtsgraph lässt sich nicht herleiten: %1</translation>
    </message>
    <message>
        <source>Allow loops</source>
        <translation>Schleifen erlauben</translation>
    </message>
    <message>
        <source>Forbid loops</source>
        <translation>Schleifen verbieten</translation>
    </message>
    <message>
        <source>Generate the backward graph</source>
        <translation>Rückwärtsgraphen erzeugen</translation>
    </message>
    <message>
        <source>Derive the backward pass</source>
        <translation>Rückwärtsdurchlauf herleiten</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::GraphInspector</name>
    <message>
        <source>Remove loose edges</source>
        <translation>Lose Kanten entfernen</translation>
    </message>
    <message>
        <source>Delete from the network</source>
        <translation>Aus dem Netz löschen</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Output shape</source>
        <translation>Ausgabeform</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Kante</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Kanten</translation>
    </message>
    <message>
        <source>Recorded in step %1, at %2</source>
        <translation>Aufgezeichnet in Schritt %1, bei %2</translation>
    </message>
    <message>
        <source>Recorded in step %1</source>
        <translation>Aufgezeichnet in Schritt %1</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Verwendungen</translation>
    </message>
    <message>
        <source>Backward graph</source>
        <translation>Rückwärtsgraph</translation>
    </message>
    <message>
        <source>Starting weights</source>
        <translation>Startgewichte</translation>
    </message>
    <message>
        <source>Step %1 had a loss of %2. Click a node to see its input, output and gradient.</source>
        <translation>Schritt %1 hatte einen Verlust von %2. Klicken Sie auf einen Knoten, um Eingabe, Ausgabe und Gradient zu sehen.</translation>
    </message>
    <message>
        <source>Frozen weights</source>
        <translation>Eingefrorene Gewichte</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::GraphNodeItem</name>
    <message>
        <source>%1 params</source>
        <translation>%1 Param.</translation>
    </message>
    <message>
        <source>frozen</source>
        <translation>eingefroren</translation>
    </message>
    <message>
        <source>analog</source>
        <translation>analog</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::GraphView</name>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Add node: %1</source>
        <translation>Knoten hinzufügen: %1</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::KindButton</name>
    <message>
        <source>Replaces the problem with a blank one of another kind. Undo brings it back.</source>
        <translation>Ersetzt die Aufgabe durch eine leere anderer Art. Rückgängig stellt sie wieder her.</translation>
    </message>
    <message>
        <source>Kind: %1</source>
        <translation>Art: %1</translation>
    </message>
    <message>
        <source>Change the kind of problem</source>
        <translation>Art der Aufgabe ändern</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::LabelDataPage</name>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Features in a row</source>
        <translation>Merkmale je Zeile</translation>
    </message>
    <message>
        <source>Share of non-zeros</source>
        <translation>Anteil ungleich null</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Labels of a row</source>
        <translation>Labels je Zeile</translation>
    </message>
    <message>
        <source>Rows without labels</source>
        <translation>Zeilen ohne Labels</translation>
    </message>
    <message>
        <source>Labels without rows</source>
        <translation>Labels ohne Zeilen</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>labels, the most frequent first</source>
        <translation>Labels, die häufigsten zuerst</translation>
    </message>
    <message>
        <source>training rows</source>
        <translation>Trainingszeilen</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Aufteilung</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Choose the Data</source>
        <translation>Daten wählen</translation>
    </message>
    <message>
        <source>Choose the Test Data</source>
        <translation>Testdaten wählen</translation>
    </message>
    <message>
        <source>Of the Training Rows…</source>
        <translation>Der Trainingszeilen…</translation>
    </message>
    <message>
        <source>Choose the Dense Features</source>
        <translation>Dichte Merkmale wählen</translation>
    </message>
    <message>
        <source>Of the Test Rows…</source>
        <translation>Der Testzeilen…</translation>
    </message>
    <message>
        <source>Choose the data</source>
        <translation>Daten wählen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Choose a text file with a line for each row: its labels, and then its features, as in

3,17 0:0.5 42:1.2</source>
        <translation>Wählen Sie eine Textdatei, in der jede Zeile erst ihre Labels und dann ihre Merkmale nennt, etwa

3,17 0:0.5 42:1.2</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::LabelResultsView</name>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>nDCG</source>
        <translation>nDCG</translation>
    </message>
    <message>
        <source>PS precision</source>
        <translation>PS-Präzision</translation>
    </message>
    <message>
        <source>PS recall</source>
        <translation>PS-Recall</translation>
    </message>
    <message>
        <source>PS nDCG</source>
        <translation>PS-nDCG</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>True</source>
        <translation>Zutreffend</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>It is not trained.</source>
        <translation>Es ist nicht trainiert.</translation>
    </message>
    <message>
        <source>%1 training rows, %2 weights, bias %3</source>
        <translation>%1 Trainingszeilen, %2 Gewichte, Bias %3</translation>
    </message>
    <message>
        <source>Evaluating…</source>
        <translation>Wird ausgewertet…</translation>
    </message>
    <message>
        <source>%1. In percent; PS is scored by propensity, so that rare labels count more.</source>
        <translation>%1. In Prozent; PS ist nach Propensity gewichtet, sodass seltene Labels mehr zählen.</translation>
    </message>
    <message>
        <source>Choose a split or a file to evaluate on.</source>
        <translation>Wählen Sie eine Aufteilung oder eine Datei für die Auswertung.</translation>
    </message>
    <message>
        <source>Top %1</source>
        <translation>Top %1</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>It has no labels.</source>
        <translation>Sie hat keine Labels.</translation>
    </message>
    <message>
        <source>Its labels: %1</source>
        <translation>Ihre Labels: %1</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::LabelTable</name>
    <message>
        <source>%1 dual sweeps, %2 Newton steps</source>
        <translation>%1 duale Durchgänge, %2 Newton-Schritte</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Positive
rows</source>
        <translation>Positive
Zeilen</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>Iterationen</translation>
    </message>
    <message>
        <source>Weights
kept</source>
        <translation>Behaltene
Gewichte</translation>
    </message>
    <message>
        <source>Loss
before</source>
        <translation>Verlust
vorher</translation>
    </message>
    <message>
        <source>Loss
after</source>
        <translation>Verlust
nachher</translation>
    </message>
    <message>
        <source>Gradient
before</source>
        <translation>Gradient
vorher</translation>
    </message>
    <message>
        <source>Gradient
after</source>
        <translation>Gradient
nachher</translation>
    </message>
    <message>
        <source>Start
ms</source>
        <translation>Start
ms</translation>
    </message>
    <message>
        <source>Solve
ms</source>
        <translation>Lösen
ms</translation>
    </message>
    <message>
        <source>Cull
ms</source>
        <translation>Ausdünnen
ms</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>Thread</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::LabelTrainingPage</name>
    <message>
        <source>Trained labels</source>
        <translation>Trainierte Labels</translation>
    </message>
    <message>
        <source>positive rows of a label</source>
        <translation>positive Zeilen eines Labels</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>milliseconds</source>
        <translation>Millisekunden</translation>
    </message>
    <message>
        <source>Start from the Current Run</source>
        <translation>Vom aktuellen Lauf ausgehen</translation>
    </message>
    <message>
        <source>Progress bars appear here.</source>
        <translation>Hier erscheinen Fortschrittsbalken.</translation>
    </message>
    <message>
        <source>Makes the next run start from the weights of the one on show. The project must be saved.</source>
        <translation>Lässt den nächsten Lauf mit den Gewichten des angezeigten beginnen. Das Projekt muss gespeichert sein.</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Löser</translation>
    </message>
    <message>
        <source>Range of labels</source>
        <translation>Bereich der Labels</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Start from a run</source>
        <translation>Von einem Lauf ausgehen</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ListValueEditor</name>
    <message>
        <source>Add to %1</source>
        <translation>Zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>Nr. %1</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Reorder %1</source>
        <translation>%1 umordnen</translation>
    </message>
    <message>
        <source>Remove from %1</source>
        <translation>Aus %1 entfernen</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::LogScatter</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 über %2</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::MainWindow</name>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>A workbench for training models without code.
Free software under the GNU General Public License, version 3 or later.</source>
        <translation>Eine Arbeitsumgebung zum Trainieren von Modellen ohne Code.
Freie Software unter der GNU General Public License, Version 3 oder neuer.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Meldungen (%1)</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>Liste &amp;leeren</translation>
    </message>
    <message>
        <source>Queued, in place %1.</source>
        <translation>In der Warteschlange auf Platz %1.</translation>
    </message>
    <message>
        <source>The German and Chinese texts are model-translated.</source>
        <translation>Die deutschen und chinesischen Texte wurden von einem Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>A multi-label problem has no network.</source>
        <translation>Eine Multi-Label-Aufgabe hat kein Netz.</translation>
    </message>
    <message>
        <source>Other runs can be shown once training has ended.</source>
        <translation>Andere Läufe lassen sich anzeigen, sobald das Training beendet ist.</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::Manual</name>
    <message>
        <source>Page of the manual</source>
        <translation>Seite des Handbuchs</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::MeasurePanel</name>
    <message>
        <source>the whole shape</source>
        <translation>die ganze Form</translation>
    </message>
    <message>
        <source>the time span</source>
        <translation>die Zeitspanne</translation>
    </message>
    <message>
        <source>the whole boundary</source>
        <translation>den ganzen Rand</translation>
    </message>
    <message>
        <source>domain %1</source>
        <translation>Gebiet %1</translation>
    </message>
    <message>
        <source>boundary of %1</source>
        <translation>Rand von %1</translation>
    </message>
    <message>
        <source>Integral</source>
        <translation>Integral</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>bei %1</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>RMS</source>
        <translation>RMS</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Over all %1.</source>
        <translation>Über alle %1.</translation>
    </message>
    <message>
        <source>At %1 = %2.</source>
        <translation>Bei %1 = %2.</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::MemberTable</name>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ModelPage</name>
    <message>
        <source>Automatic network</source>
        <translation>Automatisches Netz</translation>
    </message>
    <message>
        <source>Your network</source>
        <translation>Ihr Netz</translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation>%1 Parameter</translation>
    </message>
    <message>
        <source>Mend the marked faults before training.</source>
        <translation>Beheben Sie vor dem Training die markierten Fehler.</translation>
    </message>
    <message>
        <source>Ansatz chooses it to suit the problem.</source>
        <translation>Ansatz wählt es passend zur Aufgabe.</translation>
    </message>
    <message>
        <source>%1 parameters, chosen to suit the problem.</source>
        <translation>%1 Parameter, passend zur Aufgabe gewählt.</translation>
    </message>
    <message>
        <source>The automatic network appears here once the project has no faults.
To draw your own now, press Build or Blank.</source>
        <translation>Das automatische Netz erscheint hier, sobald das Projekt fehlerfrei ist.
Um jetzt ein eigenes zu zeichnen, klicken Sie auf Erstellen oder Leer.</translation>
    </message>
    <message>
        <source>Drag nodes here from the palette, or press Build.</source>
        <translation>Ziehen Sie Knoten aus der Palette hierher, oder klicken Sie auf Erstellen.</translation>
    </message>
    <message>
        <source>The exact conditions are built in after the last node.</source>
        <translation>Die exakten Bedingungen werden nach dem letzten Knoten eingebaut.</translation>
    </message>
    <message>
        <source>Open a block</source>
        <translation>Block öffnen</translation>
    </message>
    <message>
        <source>Copies this network into the project, where it no longer follows the problem. Any edit does the same.</source>
        <translation>Kopiert dieses Netz in das Projekt, wo es der Aufgabe nicht mehr folgt. Jede Bearbeitung bewirkt dasselbe.</translation>
    </message>
    <message>
        <source>Drops this network and lets Ansatz choose. Undo brings it back.</source>
        <translation>Verwirft dieses Netz und lässt Ansatz wählen. Rückgängig stellt es wieder her.</translation>
    </message>
    <message>
        <source>Automatic backward pass</source>
        <translation>Automatischer Rückwärtsdurchlauf</translation>
    </message>
    <message>
        <source>Your backward graph</source>
        <translation>Ihr Rückwärtsgraph</translation>
    </message>
    <message>
        <source>It follows the forward graph.</source>
        <translation>Er folgt dem Vorwärtsgraphen.</translation>
    </message>
    <message>
        <source>It no longer follows the forward graph.</source>
        <translation>Er folgt dem Vorwärtsgraphen nicht mehr.</translation>
    </message>
    <message>
        <source>Generates this backward graph in the project, where you can change it. Any edit does the same.</source>
        <translation>Erzeugt diesen Rückwärtsgraphen im Projekt, wo Sie ihn ändern können. Jede Bearbeitung bewirkt dasselbe.</translation>
    </message>
    <message>
        <source>Drops this backward graph, and derives the pass from the forward one again. Undo brings it back.</source>
        <translation>Verwirft diesen Rückwärtsgraphen und leitet den Durchlauf wieder aus dem Vorwärtsgraphen her. Rückgängig stellt ihn wieder her.</translation>
    </message>
    <message>
        <source>Drag nodes here from the palette.</source>
        <translation>Ziehen Sie Knoten aus der Palette hierher.</translation>
    </message>
    <message>
        <source>Block &quot;%1&quot;: a change here changes every use of it</source>
        <translation>Block &quot;%1&quot;: Eine Änderung hier gilt für jede seiner Verwendungen</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::NamedValueEditor</name>
    <message>
        <source>Add to %1</source>
        <translation>Zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove from %1</source>
        <translation>Aus %1 entfernen</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::NodeForm</name>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Read this input earlier</source>
        <translation>Diese Eingabe früher lesen</translation>
    </message>
    <message>
        <source>Read this input later</source>
        <translation>Diese Eingabe später lesen</translation>
    </message>
    <message>
        <source>Disconnect this input</source>
        <translation>Diese Eingabe trennen</translation>
    </message>
    <message>
        <source>Connect from</source>
        <translation>Verbinden von</translation>
    </message>
    <message>
        <source>Disconnect nodes</source>
        <translation>Knoten trennen</translation>
    </message>
    <message>
        <source>Connect from…</source>
        <translation>Verbinden von…</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::NodePalette</name>
    <message>
        <source>Search the nodes</source>
        <translation>Knoten durchsuchen</translation>
    </message>
    <message>
        <source>Search nodes</source>
        <translation>Knoten suchen</translation>
    </message>
    <message>
        <source>Type a name, and press Enter to add that node.</source>
        <translation>Geben Sie einen Namen ein und drücken Sie die Eingabetaste, um diesen Knoten hinzuzufügen.</translation>
    </message>
    <message>
        <source>Types of node</source>
        <translation>Knotentypen</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Ein- und Ausgabe</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Verknüpfungen</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>Aktivierungen</translation>
    </message>
    <message>
        <source>No such node</source>
        <translation>Kein solcher Knoten</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>This block once more, with weights of its own.</source>
        <translation>Dieser Block noch einmal, mit eigenen Gewichten.</translation>
    </message>
    <message>
        <source>A block cannot hold itself.</source>
        <translation>Ein Block kann sich nicht selbst enthalten.</translation>
    </message>
    <message>
        <source>%1, shared</source>
        <translation>%1, geteilt</translation>
    </message>
    <message>
        <source>This block once more, with the same weights as &quot;%1&quot;.</source>
        <translation>Dieser Block noch einmal, mit denselben Gewichten wie &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>It belongs in the backward graph of a problem on data.</source>
        <translation>Er gehört in den Rückwärtsgraphen einer Aufgabe mit Daten.</translation>
    </message>
    <message>
        <source>It belongs in the forward graph.</source>
        <translation>Er gehört in den Vorwärtsgraphen.</translation>
    </message>
    <message>
        <source>It is for problems on data: an equation&apos;s derivatives cannot pass it.</source>
        <translation>Er ist für Aufgaben mit Daten: Die Ableitungen einer Gleichung können ihn nicht durchlaufen.</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>Gradienten</translation>
    </message>
    <message>
        <source>Images, signals</source>
        <translation>Bilder, Signale</translation>
    </message>
    <message>
        <source>Regularisers</source>
        <translation>Regularisierer</translation>
    </message>
    <message>
        <source>Analog</source>
        <translation>Analog</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::OverlayPlot</name>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>step</source>
        <translation>Schritt</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::OverlayView</name>
    <message>
        <source>training loss</source>
        <translation>Trainingsverlust</translation>
    </message>
    <message>
        <source>validation loss</source>
        <translation>Validierungsverlust</translation>
    </message>
    <message>
        <source>loss of %1</source>
        <translation>Verlust von %1</translation>
    </message>
    <message>
        <source>Select runs above to see their curves. Ctrl+click adds one.</source>
        <translation>Wählen Sie oben Läufe aus, um ihre Kurven zu sehen. Strg+Klick fügt einen hinzu.</translation>
    </message>
    <message>
        <source>These runs have logged no steps.</source>
        <translation>Diese Läufe haben keine Schritte protokolliert.</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::PackageCommands</name>
    <message>
        <source>Packed projects</source>
        <translation>Gepackte Projekte</translation>
    </message>
    <message>
        <source>Pack the Project</source>
        <translation>Projekt packen</translation>
    </message>
    <message>
        <source>Runs to pack</source>
        <translation>Zu packende Läufe</translation>
    </message>
    <message>
        <source>Packing…</source>
        <translation>Wird gepackt…</translation>
    </message>
    <message>
        <source>The project could not be packed.</source>
        <translation>Das Projekt konnte nicht gepackt werden.</translation>
    </message>
    <message>
        <source>Unpack a Project</source>
        <translation>Projekt entpacken</translation>
    </message>
    <message>
        <source>Unpacking…</source>
        <translation>Wird entpackt…</translation>
    </message>
    <message>
        <source>The project could not be unpacked.</source>
        <translation>Das Projekt konnte nicht entpackt werden.</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ParityPlot</name>
    <message>
        <source>actual %1</source>
        <translation>%1, tatsächlich</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>vorhergesagt</translation>
    </message>
    <message>
        <source>Predicted against actual</source>
        <translation>Vorhersage über tatsächlichem Wert</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::PictureExports</name>
    <message>
        <source>Writing frames…</source>
        <translation>Einzelbilder werden geschrieben…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The frames could not be written.</source>
        <translation>Die Einzelbilder konnten nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>&amp;Figure as PNG, SVG or PDF…</source>
        <translation>&amp;Abbildung als PNG, SVG oder PDF…</translation>
    </message>
    <message>
        <source>&amp;Animation as Frames…</source>
        <translation>Animation als &amp;Einzelbilder…</translation>
    </message>
    <message>
        <source>Name of the Frames</source>
        <translation>Name der Einzelbilder</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>PNG-Bilder</translation>
    </message>
    <message>
        <source>&amp;Values as CSV…</source>
        <translation>&amp;Werte als CSV…</translation>
    </message>
    <message>
        <source>&amp;Cut as CSV…</source>
        <translation>&amp;Schnitt als CSV…</translation>
    </message>
    <message>
        <source>Values as VT&amp;K…</source>
        <translation>Werte als VT&amp;K…</translation>
    </message>
    <message>
        <source>VTK grids</source>
        <translation>VTK-Gitter</translation>
    </message>
    <message>
        <source>CSV tables</source>
        <translation>CSV-Tabellen</translation>
    </message>
    <message>
        <source>Save Values</source>
        <translation>Werte speichern</translation>
    </message>
    <message>
        <source>Writing values…</source>
        <translation>Werte werden geschrieben…</translation>
    </message>
    <message>
        <source>The values could not be written.</source>
        <translation>Die Werte konnten nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Replace the frames?</source>
        <translation>Einzelbilder ersetzen?</translation>
    </message>
    <message>
        <source>%1 is there already.</source>
        <translation>%1 ist bereits vorhanden.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::PicturePlot</name>
    <message>
        <source>error of %1</source>
        <translation>Fehler von %1</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exakt</translation>
    </message>
    <message>
        <source>network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>spread of %1</source>
        <translation>Streuung von %1</translation>
    </message>
    <message>
        <source>mean ± deviation</source>
        <translation>Mittelwert ± Abweichung</translation>
    </message>
    <message>
        <source>distance along the cut</source>
        <translation>Abstand entlang des Schnitts</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::PlotMenu</name>
    <message>
        <source>&amp;Copy Figure</source>
        <translation>Abbildung &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Save Figure…</source>
        <translation>Abbildung &amp;speichern…</translation>
    </message>
    <message>
        <source>figure</source>
        <translation>Abbildung</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Diagramm</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::PlotPanel</name>
    <message>
        <source>Vector</source>
        <translation>Vektor</translation>
    </message>
    <message>
        <source>Along %1</source>
        <translation>Entlang %1</translation>
    </message>
    <message>
        <source>A cut needs two different points, each of two numbers.</source>
        <translation>Ein Schnitt braucht zwei verschiedene Punkte aus je zwei Zahlen.</translation>
    </message>
    <message>
        <source>An end of the range is a number, or empty.</source>
        <translation>Eine Bereichsgrenze ist eine Zahl oder leer.</translation>
    </message>
    <message>
        <source>Drag across the map to cut it.</source>
        <translation>Ziehen Sie über die Karte, um sie zu schneiden.</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::Preferences</name>
    <message>
        <source>Theme of the &amp;Desktop</source>
        <translation>Design des &amp;Desktops</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>&amp;Helles Design</translation>
    </message>
    <message>
        <source>Dar&amp;k Theme</source>
        <translation>Dun&amp;kles Design</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>The language has been changed.</source>
        <translation>Die Sprache wurde geändert.</translation>
    </message>
    <message>
        <source>Ansatz uses it from its next start.</source>
        <translation>Ansatz verwendet sie ab dem nächsten Start.</translation>
    </message>
    <message>
        <source>Language of the Desktop</source>
        <translation>Sprache des Desktops</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ProblemCanvas</name>
    <message>
        <source>Shape and points</source>
        <translation>Form und Punkte</translation>
    </message>
    <message>
        <source>Start with Variables: choose the dimension of space, or time alone for an ODE.
Then draw the shape, add domains, and type a condition on each.</source>
        <translation>Beginnen Sie mit Variablen: Wählen Sie die Raumdimension, oder nur die Zeit für eine gewöhnliche DGL.
Zeichnen Sie dann die Form, fügen Sie Gebiete hinzu und geben Sie für jedes eine Bedingung ein.</translation>
    </message>
    <message>
        <source>Place a point</source>
        <translation>Punkt setzen</translation>
    </message>
    <message>
        <source>Pick an edge</source>
        <translation>Kante wählen</translation>
    </message>
    <message>
        <source>Move shape</source>
        <translation>Form verschieben</translation>
    </message>
    <message>
        <source>Resize shape</source>
        <translation>Größe der Form ändern</translation>
    </message>
    <message>
        <source>Remove a vertex</source>
        <translation>Eckpunkt entfernen</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ProblemInspector</name>
    <message>
        <source>Settings of the selection</source>
        <translation>Einstellungen der Auswahl</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>Konstanten</translation>
    </message>
    <message>
        <source>Named numbers. Each may be a formula of those before it, as 0.01/pi.</source>
        <translation>Benannte Zahlen. Jede kann eine Formel aus den vorigen sein, etwa 0.01/pi.</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Coefficients that are further inputs of the network, so that one model covers a range of each.</source>
        <translation>Koeffizienten, die weitere Eingaben des Netzes sind, sodass ein Modell für jeden einen ganzen Bereich abdeckt.</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>Definitionen</translation>
    </message>
    <message>
        <source>Named expressions for use in conditions, as flux = -k*u_x or k = if(x &lt; 0.5, 1, 10). Each may use those before it.</source>
        <translation>Benannte Ausdrücke für Bedingungen, etwa flux = -k*u_x oder k = if(x &lt; 0.5, 1, 10). Jeder kann die vorigen verwenden.</translation>
    </message>
    <message>
        <source>Unknowns</source>
        <translation>Unbekannte</translation>
    </message>
    <message>
        <source>Coefficients that are trained along with the network. They need data, such as a table of measurements.</source>
        <translation>Koeffizienten, die zusammen mit dem Netz trainiert werden. Sie brauchen Daten, etwa eine Tabelle mit Messwerten.</translation>
    </message>
    <message>
        <source>Domains</source>
        <translation>Gebiete</translation>
    </message>
    <message>
        <source>A domain is a named set of points on which conditions hold. Press Add domain, or pick edges or place points on the canvas.</source>
        <translation>Ein Gebiet ist eine benannte Punktmenge, auf der Bedingungen gelten. Klicken Sie auf „Gebiet hinzufügen“, oder wählen Sie Kanten oder setzen Sie Punkte auf der Zeichenfläche.</translation>
    </message>
    <message>
        <source>Exact solution</source>
        <translation>Exakte Lösung</translation>
    </message>
    <message>
        <source>The error is measured against a formula for each field, or against a table of coordinates and fields. Training sees neither.</source>
        <translation>Der Fehler wird an einer Formel je Feld gemessen, oder an einer Tabelle mit Koordinaten und Feldern. Das Training sieht keines von beiden.</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>None (an ODE)</source>
        <translation>Keiner (gewöhnliche DGL)</translation>
    </message>
    <message>
        <source>1D</source>
        <translation>1D</translation>
    </message>
    <message>
        <source>2D</source>
        <translation>2D</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>Change the dimension</source>
        <translation>Dimension ändern</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Choose the dimension under Variables, then add a box, a ball or a polygon with the tools above the canvas. An ODE has no shape.</source>
        <translation>Wählen Sie die Dimension unter Variablen und fügen Sie dann mit den Werkzeugen über der Zeichenfläche einen Quader, eine Kugel oder ein Polygon hinzu. Eine gewöhnliche DGL hat keine Form.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Change the type of a shape</source>
        <translation>Typ einer Form ändern</translation>
    </message>
    <message>
        <source>While it is selected, new shapes are combined with it.</source>
        <translation>Solange sie ausgewählt ist, werden neue Formen mit ihr kombiniert.</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Gebiet</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Change the kind of a domain</source>
        <translation>Art eines Gebiets ändern</translation>
    </message>
    <message>
        <source>A new name in a condition on this domain, as in u = measured, stands for a column.</source>
        <translation>Ein neuer Name in einer Bedingung auf diesem Gebiet, wie in u = measured, steht für eine Spalte.</translation>
    </message>
    <message>
        <source>The canvas shows %1 of its %2 points.</source>
        <translation>Die Zeichenfläche zeigt %1 seiner %2 Punkte.</translation>
    </message>
    <message>
        <source>At %1 =</source>
        <translation>Bei %1 =</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>Parts to pick from</source>
        <translation>Wählbare Teile</translation>
    </message>
    <message>
        <source>Pick a part</source>
        <translation>Teil wählen</translation>
    </message>
    <message>
        <source>An interface is where the surfaces of these parts run inside the shape. Its normals point out of them.</source>
        <translation>Eine Grenzfläche liegt dort, wo die Oberflächen dieser Teile im Inneren der Form verlaufen. Ihre Normalen zeigen aus den Teilen heraus.</translation>
    </message>
    <message>
        <source>With no part picked, it covers them all. A minus sign leaves a part out.</source>
        <translation>Ist kein Teil gewählt, umfasst es alle. Ein Minuszeichen lässt einen Teil aus.</translation>
    </message>
    <message>
        <source>With no part picked, it covers them all.</source>
        <translation>Ist kein Teil gewählt, umfasst es alle.</translation>
    </message>
    <message>
        <source>Change the periodic coordinates</source>
        <translation>Periodische Koordinaten ändern</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ProblemPage</name>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>Abziehen</translation>
    </message>
    <message>
        <source>Intersect</source>
        <translation>Schneiden</translation>
    </message>
    <message>
        <source>Simplex</source>
        <translation>Simplex</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Zylinder</translation>
    </message>
    <message>
        <source>Polygon from a table…</source>
        <translation>Polygon aus einer Tabelle…</translation>
    </message>
    <message>
        <source>Solid from an STL file…</source>
        <translation>Körper aus einer STL-Datei…</translation>
    </message>
    <message>
        <source>Group a shape</source>
        <translation>Form gruppieren</translation>
    </message>
    <message>
        <source>Add a domain</source>
        <translation>Gebiet hinzufügen</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>Bedingung hinzufügen</translation>
    </message>
    <message>
        <source>Drag from one corner to the other.</source>
        <translation>Ziehen Sie von einer Ecke zur anderen.</translation>
    </message>
    <message>
        <source>Drag from the centre to the rim.</source>
        <translation>Ziehen Sie von der Mitte zum Rand.</translation>
    </message>
    <message>
        <source>Drag across the box around it.</source>
        <translation>Ziehen Sie das umgebende Rechteck auf.</translation>
    </message>
    <message>
        <source>Click each corner, then the first one again.</source>
        <translation>Klicken Sie auf jede Ecke, dann noch einmal auf die erste.</translation>
    </message>
    <message>
        <source>Click an edge to add it to the domain, or to take it out.</source>
        <translation>Klicken Sie auf eine Kante, um sie ins Gebiet aufzunehmen oder daraus zu entfernen.</translation>
    </message>
    <message>
        <source>Click to place a point, or to remove one.</source>
        <translation>Klicken Sie, um einen Punkt zu setzen oder zu entfernen.</translation>
    </message>
    <message>
        <source>Drag a shape or its handles. Shift gives finer steps.</source>
        <translation>Ziehen Sie eine Form oder ihre Griffe. Mit Umschalt sind die Schritte feiner.</translation>
    </message>
    <message>
        <source>Drag to turn the view, scroll to zoom.</source>
        <translation>Ziehen dreht die Ansicht, Scrollen zoomt.</translation>
    </message>
    <message>
        <source>Drag to move the view, scroll to zoom.</source>
        <translation>Ziehen verschiebt die Ansicht, Scrollen zoomt.</translation>
    </message>
    <message>
        <source>Add a shape</source>
        <translation>Form hinzufügen</translation>
    </message>
    <message>
        <source>Choose a solid</source>
        <translation>Körper wählen</translation>
    </message>
    <message>
        <source>Choose a table of vertices</source>
        <translation>Tabelle mit Eckpunkten wählen</translation>
    </message>
    <message>
        <source>STL files (*.stl)</source>
        <translation>STL-Dateien (*.stl)</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.dat)</source>
        <translation>Tabellen (*.csv *.tsv *.txt *.dat)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Choose a shape&apos;s file</source>
        <translation>Datei einer Form wählen</translation>
    </message>
    <message>
        <source>Remove a domain</source>
        <translation>Gebiet entfernen</translation>
    </message>
    <message>
        <source>Remove a shape</source>
        <translation>Form entfernen</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Umordnen</translation>
    </message>
    <message>
        <source>Click a face to add it to the domain, or to take it out. Shift reaches the one behind.</source>
        <translation>Klicken Sie auf eine Randfläche, um sie ins Gebiet aufzunehmen oder daraus zu entfernen. Umschalt erreicht die dahinter.</translation>
    </message>
    <message>
        <source>Click a face to choose what holds there. Shift reaches the one behind.</source>
        <translation>Klicken Sie auf eine Randfläche, um zu wählen, was dort gilt. Umschalt erreicht die dahinter.</translation>
    </message>
    <message>
        <source>Click an edge to choose what holds there.</source>
        <translation>Klicken Sie auf eine Kante, um zu wählen, was dort gilt.</translation>
    </message>
    <message>
        <source>Set a boundary condition</source>
        <translation>Randbedingung setzen</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ProblemPanel</name>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Choose a table</source>
        <translation>Tabelle wählen</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.dat)</source>
        <translation>Tabellen (*.csv *.tsv *.txt *.dat)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ProblemTree</name>
    <message>
        <source>Contents of the problem</source>
        <translation>Inhalt der Aufgabe</translation>
    </message>
    <message>
        <source>not sampled</source>
        <translation>nicht abgetastet</translation>
    </message>
    <message>
        <source>1 point</source>
        <translation>1 Punkt</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 Punkte</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>Konstanten</translation>
    </message>
    <message>
        <source>Unknowns</source>
        <translation>Unbekannte</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>Definitionen</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Domains</source>
        <translation>Gebiete</translation>
    </message>
    <message>
        <source>Exact solution</source>
        <translation>Exakte Lösung</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ProgressView</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>%1, %2 left</source>
        <translation>%1, noch %2</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>wartet</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ProjectFiles</name>
    <message>
        <source>Ansatz projects</source>
        <translation>Ansatz-Projekte</translation>
    </message>
    <message>
        <source>The example could not be opened.</source>
        <translation>Das Beispiel konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>%1 could not be opened.</source>
        <translation>%1 konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>Saving %1 failed.</source>
        <translation>%1 konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Training is in progress.</source>
        <translation>Das Training läuft.</translation>
    </message>
    <message>
        <source>Stop it? The run keeps its checkpoint, and can be resumed later.</source>
        <translation>Stoppen? Der Lauf behält seinen Checkpoint und kann später fortgesetzt werden.</translation>
    </message>
    <message>
        <source>Stop Training</source>
        <translation>Training stoppen</translation>
    </message>
    <message>
        <source>Save &quot;%1&quot;?</source>
        <translation>&quot;%1&quot; speichern?</translation>
    </message>
    <message>
        <source>It has never been saved. If you discard it, its runs go too.</source>
        <translation>Es wurde noch nie gespeichert. Wenn Sie es verwerfen, gehen auch seine Läufe verloren.</translation>
    </message>
    <message>
        <source>If you do not, your changes are lost.</source>
        <translation>Andernfalls gehen Ihre Änderungen verloren.</translation>
    </message>
    <message>
        <source>New from Data</source>
        <translation>Neu aus Daten</translation>
    </message>
    <message>
        <source>The samples of this example are not installed.</source>
        <translation>Die Daten dieses Beispiels sind nicht installiert.</translation>
    </message>
    <message>
        <source>To train it, first install Debian&apos;s package with

sudo apt install %1</source>
        <translation>Um es zu trainieren, installieren Sie zuerst das Debian-Paket mit

sudo apt install %1</translation>
    </message>
    <message>
        <source>Runs are waiting in the queue.</source>
        <translation>In der Warteschlange warten Läufe.</translation>
    </message>
    <message>
        <source>They are not kept. Drop them?</source>
        <translation>Sie werden nicht aufbewahrt. Verwerfen?</translation>
    </message>
    <message>
        <source>Drop the Queue</source>
        <translation>Warteschlange verwerfen</translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>%1 wurde auf dem Datenträger geändert.</translation>
    </message>
    <message>
        <source>Load it? Undo brings back what is here now.</source>
        <translation>Datei laden? „Rückgängig“ stellt den jetzigen Stand wieder her.</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>If it has moved, show where it is now.</source>
        <translation>Falls die Datei verschoben wurde, zeigen Sie, wo sie jetzt liegt.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 suchen</translation>
    </message>
    <message>
        <source>Saving replaces those changes. Save As keeps both.</source>
        <translation>Speichern ersetzt diese Änderungen. „Speichern unter“ behält beides.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::PropertyForm</name>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::RecipeText</name>
    <message>
        <source>%1 layers of width %2 for %3(%4)</source>
        <translation>%1 Schichten der Breite %2 für %3(%4)</translation>
    </message>
    <message>
        <source>%1; %2 parameters in all.</source>
        <translation>%1; insgesamt %2 Parameter.</translation>
    </message>
    <message>
        <source>It starts at %1% of that width, and grows when progress stalls.</source>
        <translation>Es beginnt mit %1 % dieser Breite und wächst, wenn der Fortschritt stockt.</translation>
    </message>
    <message>
        <source>%1 is about %2 ± %3</source>
        <translation>%1 ist etwa %2 ± %3</translation>
    </message>
    <message>
        <source>%1, by a rough first fit.</source>
        <translation>%1, nach einer groben ersten Anpassung.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>%1 at first. They move to where the residual is high, and more are added as needed.</source>
        <translation>Anfangs %1. Sie wandern dorthin, wo das Residuum hoch ist, und bei Bedarf kommen weitere hinzu.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>Optimierer</translation>
    </message>
    <message>
        <source>Controllers</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Marching</source>
        <translation>Zeitfortschritt</translation>
    </message>
    <message>
        <source>Yes: it learns the first %1% of the time span, and goes on from there.</source>
        <translation>Ja: Es lernt die ersten %1 % der Zeitspanne und schreitet von dort fort.</translation>
    </message>
    <message>
        <source>No: the whole time span trains at once.</source>
        <translation>Nein: Die ganze Zeitspanne wird auf einmal trainiert.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>%1 s. The run ends sooner if nothing more is gained.</source>
        <translation>%1 s. Der Lauf endet früher, wenn er sich nicht mehr verbessert.</translation>
    </message>
    <message>
        <source>%1 s.</source>
        <translation>%1 s.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 for up to %2 epochs</source>
        <translation>%1 für bis zu %2 Epochen</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>Batches</translation>
    </message>
    <message>
        <source>%1 rows each.</source>
        <translation>Je %1 Zeilen.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>The weights with the lowest validation loss.</source>
        <translation>Die Gewichte mit dem niedrigsten Validierungsverlust.</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::RecipeView</name>
    <message>
        <source>Edit these choices</source>
        <translation>Diese Auswahl bearbeiten</translation>
    </message>
    <message>
        <source>Automatic choices</source>
        <translation>Automatische Auswahl</translation>
    </message>
    <message>
        <source>The automatic choices show here once there is no fault.</source>
        <translation>Die automatische Auswahl erscheint hier, sobald kein Fehler mehr vorliegt.</translation>
    </message>
    <message>
        <source>Nothing is left to choose: the project sets it all.</source>
        <translation>Es bleibt nichts zu wählen: Das Projekt legt alles fest.</translation>
    </message>
    <message>
        <source>Where the project is silent, Ansatz chooses:</source>
        <translation>Wo das Projekt nichts vorgibt, wählt Ansatz:</translation>
    </message>
    <message>
        <source>Edit the automatic choices</source>
        <translation>Automatische Auswahl bearbeiten</translation>
    </message>
    <message>
        <source>Writes these choices into the project, where you can change them. They then no longer follow the problem.</source>
        <translation>Schreibt diese Auswahl in das Projekt, wo Sie sie ändern können. Sie folgt dann nicht mehr der Aufgabe.</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::RecordingView</name>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Gradient</translation>
    </message>
    <message>
        <source>%1 to %2, mean %3</source>
        <translation>%1 bis %2, Mittelwert %3</translation>
    </message>
    <message>
        <source>Not finite: %1</source>
        <translation>Nicht endlich: %1</translation>
    </message>
    <message>
        <source>Nothing was recorded at this node.</source>
        <translation>An diesem Knoten wurde nichts aufgezeichnet.</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>The height of a bar is the square root of its count.</source>
        <translation>Die Höhe eines Balkens ist die Quadratwurzel seiner Anzahl.</translation>
    </message>
    <message>
        <source>Either it is stopped on its way, or no weight before this node needs it.</source>
        <translation>Entweder wird er unterwegs gestoppt, oder kein Gewicht vor diesem Knoten braucht ihn.</translation>
    </message>
    <message>
        <source>%1: none arrives here</source>
        <translation>%1: Hier kommt keiner an</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::Recovery</name>
    <message>
        <source>Autosave failed: %1</source>
        <translation>Automatisches Speichern fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Recover unsaved work?</source>
        <translation>Nicht gespeicherte Arbeit wiederherstellen?</translation>
    </message>
    <message>
        <source>Ansatz ended before &quot;%1&quot; was saved.</source>
        <translation>Ansatz wurde beendet, bevor &quot;%1&quot; gespeichert war.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>Nächstes Mal fragen</translation>
    </message>
    <message>
        <source>The work could not be recovered.</source>
        <translation>Die Arbeit konnte nicht wiederhergestellt werden.</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ReferenceEditor</name>
    <message>
        <source>its end</source>
        <translation>sein Ende</translation>
    </message>
    <message>
        <source>its own</source>
        <translation>eigene</translation>
    </message>
    <message>
        <source>choose…</source>
        <translation>wählen…</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::RefusalDialog</name>
    <message>
        <source>%1: sampled</source>
        <translation>%1: abgetastet</translation>
    </message>
    <message>
        <source>%1: sampled (points are given)</source>
        <translation>%1: abgetastet (Punkte sind vorgegeben)</translation>
    </message>
    <message>
        <source>%1: not sampled (not in use)</source>
        <translation>%1: nicht abgetastet (nicht verwendet)</translation>
    </message>
    <message>
        <source>%1: not sampled</source>
        <translation>%1: nicht abgetastet</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::Report</name>
    <message>
        <source>%1, on %2</source>
        <translation>%1, auf %2</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>Konstante</translation>
    </message>
    <message>
        <source>definition</source>
        <translation>Definition</translation>
    </message>
    <message>
        <source>exact solution</source>
        <translation>exakte Lösung</translation>
    </message>
    <message>
        <source>%1 along the cut</source>
        <translation>%1 entlang des Schnitts</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>metrics</source>
        <translation>Metriken</translation>
    </message>
    <message>
        <source>unknowns</source>
        <translation>Unbekannte</translation>
    </message>
    <message>
        <source>%1 by step</source>
        <translation>%1 nach Schritt</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>actual \ predicted</source>
        <translation>tatsächlich \ vorhergesagt</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Written by Ansatz %1 on %2.</source>
        <translation>Erstellt von Ansatz %1 am %2.</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>Bericht wird geschrieben…</translation>
    </message>
    <message>
        <source>The report could not be written.</source>
        <translation>Der Bericht konnte nicht geschrieben werden.</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ResultsPage</name>
    <message>
        <source>At the Points of a &amp;Table…</source>
        <translation>An den Punkten einer &amp;Tabelle…</translation>
    </message>
    <message>
        <source>Points to Predict At</source>
        <translation>Punkte für die Vorhersage</translation>
    </message>
    <message>
        <source>On the Predict &amp;Split…</source>
        <translation>Auf der Vorhersage-&amp;Aufteilung…</translation>
    </message>
    <message>
        <source>Training is in progress. Its result appears here.</source>
        <translation>Das Training läuft. Sein Ergebnis erscheint hier.</translation>
    </message>
    <message>
        <source>There is no trained model yet. Press Train.</source>
        <translation>Es gibt noch kein trainiertes Modell. Klicken Sie auf Trainieren.</translation>
    </message>
    <message>
        <source>Save Prediction</source>
        <translation>Vorhersage speichern</translation>
    </message>
    <message>
        <source>CSV tables</source>
        <translation>CSV-Tabellen</translation>
    </message>
    <message>
        <source>Samples to Predict For</source>
        <translation>Beispiele für die Vorhersage</translation>
    </message>
    <message>
        <source>For One &amp;Image…</source>
        <translation>Für ein &amp;Bild…</translation>
    </message>
    <message>
        <source>Image to Predict For</source>
        <translation>Bild für die Vorhersage</translation>
    </message>
    <message>
        <source>For a &amp;Folder of Images…</source>
        <translation>Für einen &amp;Ordner mit Bildern…</translation>
    </message>
    <message>
        <source>For the Samples of a &amp;File…</source>
        <translation>Für die Beispiele einer &amp;Datei…</translation>
    </message>
    <message>
        <source>Export Model</source>
        <translation>Modell exportieren</translation>
    </message>
    <message>
        <source>The model could not be exported.</source>
        <translation>Das Modell konnte nicht exportiert werden.</translation>
    </message>
    <message>
        <source>Text files</source>
        <translation>Textdateien</translation>
    </message>
    <message>
        <source>Details of the result</source>
        <translation>Details des Ergebnisses</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>&amp;Report as HTML…</source>
        <translation>&amp;Bericht als HTML…</translation>
    </message>
    <message>
        <source>Save Report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Webseiten</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::RunQueue</name>
    <message>
        <source>The same settings again</source>
        <translation>Dieselben Einstellungen noch einmal</translation>
    </message>
    <message>
        <source>The project as it was then</source>
        <translation>Das Projekt im damaligen Stand</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::RunReport</name>
    <message>
        <source>Figures of the run</source>
        <translation>Kennzahlen des Laufs</translation>
    </message>
    <message>
        <source>No run yet</source>
        <translation>Noch kein Lauf</translation>
    </message>
    <message>
        <source>Tested now</source>
        <translation>Soeben getestet</translation>
    </message>
    <message>
        <source>Validated now</source>
        <translation>Soeben validiert</translation>
    </message>
    <message>
        <source>Unknowns</source>
        <translation>Unbekannte</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Metriken</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>Aufwand</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Relative residuals</source>
        <translation>Relative Residuen</translation>
    </message>
    <message>
        <source>Each condition&apos;s residual over the size of its terms, on points that the model never trained on.</source>
        <translation>Das Residuum jeder Bedingung geteilt durch die Größe ihrer Terme, auf Punkten, mit denen das Modell nie trainiert wurde.</translation>
    </message>
    <message>
        <source>Its figures appear here when a run ends.</source>
        <translation>Wenn ein Lauf endet, erscheinen hier seine Kennzahlen.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::RunTable</name>
    <message>
        <source>Unreadable</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Trusted</source>
        <translation>Verlässlich</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Double-click or press F2 to edit.</source>
        <translation>Zum Bearbeiten doppelklicken oder F2 drücken.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::RunText</name>
    <message>
        <source>Relative L2 error</source>
        <translation>Relativer L2-Fehler</translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation>Größter Fehler</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>Wird vorbereitet…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird gestoppt…</translation>
    </message>
    <message>
        <source>Training run %1…</source>
        <translation>Lauf %1 wird trainiert…</translation>
    </message>
    <message>
        <source>Evaluating run %1…</source>
        <translation>Lauf %1 wird ausgewertet…</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>Lauf %1: %2</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>R²</source>
        <translation>R²</translation>
    </message>
    <message>
        <source>MAE</source>
        <translation>MAE</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>Training %1</source>
        <translation>%1 (Training)</translation>
    </message>
    <message>
        <source>Validation %1</source>
        <translation>%1 (Validierung)</translation>
    </message>
    <message>
        <source>Test %1</source>
        <translation>%1 (Test)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Training on one batch…</source>
        <translation>Training mit einem Batch…</translation>
    </message>
    <message>
        <source>Gradient norm</source>
        <translation>Gradientennorm</translation>
    </message>
    <message>
        <source>Labels trained</source>
        <translation>Trainierte Labels</translation>
    </message>
    <message>
        <source>Labels not converged</source>
        <translation>Nicht konvergierte Labels</translation>
    </message>
    <message>
        <source>Weights kept</source>
        <translation>Behaltene Gewichte</translation>
    </message>
    <message>
        <source>%1, %2 rows</source>
        <translation>%1, %2 Zeilen</translation>
    </message>
    <message>
        <source>Relative residual</source>
        <translation>Relatives Residuum</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Unknown %1</source>
        <translation>Unbekannte %1</translation>
    </message>
    <message>
        <source>Following run %1…</source>
        <translation>Lauf %1 wird verfolgt…</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::RunsPage</name>
    <message>
        <source>The selected run is shown under Training and Results.</source>
        <translation>Der ausgewählte Lauf wird unter Training und Ergebnisse angezeigt.</translation>
    </message>
    <message>
        <source>Other runs can be shown once training has ended.</source>
        <translation>Andere Läufe lassen sich anzeigen, sobald das Training beendet ist.</translation>
    </message>
    <message>
        <source>There is no run yet. Press Train to start one.</source>
        <translation>Es gibt noch keinen Lauf. Starten Sie einen mit „Trainieren“.</translation>
    </message>
    <message>
        <source>Save the project to keep its runs.</source>
        <translation>Speichern Sie das Projekt, um seine Läufe zu behalten.</translation>
    </message>
    <message>
        <source>Delete run %1?</source>
        <translation>Lauf %1 löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>The run could not be deleted.</source>
        <translation>Der Lauf konnte nicht gelöscht werden.</translation>
    </message>
    <message>
        <source>Run to Merge With</source>
        <translation>Lauf zum Zusammenführen</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Warteschlange</translation>
    </message>
    <message>
        <source>Queue (%1)</source>
        <translation>Warteschlange (%1)</translation>
    </message>
    <message>
        <source>The note could not be saved.</source>
        <translation>Die Notiz konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>&amp;Restore Its Settings</source>
        <translation>Seine Einstellungen &amp;wiederherstellen</translation>
    </message>
    <message>
        <source>Restore a run&apos;s settings</source>
        <translation>Einstellungen eines Laufs wiederherstellen</translation>
    </message>
    <message>
        <source>The project now has the settings of run %1.</source>
        <translation>Das Projekt hat jetzt die Einstellungen von Lauf %1.</translation>
    </message>
    <message>
        <source>&amp;Start from Its Weights</source>
        <translation>Mit seinen &amp;Gewichten beginnen</translation>
    </message>
    <message>
        <source>Start from a run</source>
        <translation>Von einem Lauf ausgehen</translation>
    </message>
    <message>
        <source>The next run starts from the weights of run %1.</source>
        <translation>Der nächste Lauf beginnt mit den Gewichten von Lauf %1.</translation>
    </message>
    <message>
        <source>The first %1 are compared.</source>
        <translation>Die ersten %1 werden verglichen.</translation>
    </message>
    <message>
        <source>Continue the Run</source>
        <translation>Lauf fortsetzen</translation>
    </message>
    <message>
        <source>Train on for at most so many seconds:</source>
        <translation>Höchstens so viele Sekunden weitertrainieren:</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Reading the run…</source>
        <translation>Der Lauf wird gelesen…</translation>
    </message>
    <message>
        <source>The run could not be reused.</source>
        <translation>Der Lauf konnte nicht wiederverwendet werden.</translation>
    </message>
    <message>
        <source>Delete these %1 runs?</source>
        <translation>Diese %1 Läufe löschen?</translation>
    </message>
    <message>
        <source>Weights, history and log are removed for good.</source>
        <translation>Gewichte, Verlauf und Protokoll werden endgültig entfernt.</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::SeriesText</name>
    <message>
        <source>training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>total</source>
        <translation>gesamt</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>The loss of %1, before its weight</source>
        <translation>Der Verlust von %1, vor der Gewichtung</translation>
    </message>
    <message>
        <source>The mean squared residual of %1, before its weight</source>
        <translation>Das mittlere quadratische Residuum von %1, vor der Gewichtung</translation>
    </message>
    <message>
        <source>val. %1</source>
        <translation>Val. %1</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::SliceBar</name>
    <message>
        <source>Value of %1</source>
        <translation>Wert von %1</translation>
    </message>
    <message>
        <source>Slice at %1</source>
        <translation>Schnitt bei %1</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play in time</source>
        <translation>Zeitverlauf abspielen</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::SolutionView</name>
    <message>
        <source>The error needs an exact formula or a reference table.</source>
        <translation>Für den Fehler ist eine exakte Formel oder eine Referenztabelle nötig.</translation>
    </message>
    <message>
        <source>The distance from the exact formula.</source>
        <translation>Der Abstand zur exakten Formel.</translation>
    </message>
    <message>
        <source>The distance from the reference table, at its points.</source>
        <translation>Der Abstand zur Referenztabelle, an ihren Punkten.</translation>
    </message>
    <message numerus="yes">
        <source>Not finite at %n point(s)</source>
        <translation>
            <numerusform>An %n Punkt nicht endlich</numerusform>
            <numerusform>An %n Punkten nicht endlich</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing lies in this slice</source>
        <translation>In diesem Schnitt liegt nichts</translation>
    </message>
    <message>
        <source>Nearest reference points: %1</source>
        <translation>Nächstgelegene Referenzpunkte: %1</translation>
    </message>
    <message>
        <source>residual of %1</source>
        <translation>Residuum von %1</translation>
    </message>
    <message>
        <source>along %1</source>
        <translation>entlang %1</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::SourceFiles</name>
    <message>
        <source>Arrays</source>
        <translation>Arrays</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>%1 could not be read.</source>
        <translation>%1 konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Sparse rows</source>
        <translation>Dünnbesetzte Zeilen</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::SplitView</name>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Zielgröße</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 has %2 classes, with %3 rows each</source>
        <translation>%1 hat %2 Klassen mit je %3 Zeilen</translation>
    </message>
    <message>
        <source>Rows by the value of %1</source>
        <translation>Zeilen nach dem Wert von %1</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::StatusText</name>
    <message>
        <source>Paused.</source>
        <translation>Pausiert.</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird gestoppt…</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>Wird vorbereitet…</translation>
    </message>
    <message>
        <source>Training run %1…</source>
        <translation>Lauf %1 wird trainiert…</translation>
    </message>
    <message>
        <source>Training on one batch…</source>
        <translation>Training mit einem Batch…</translation>
    </message>
    <message>
        <source>Evaluating…</source>
        <translation>Wird ausgewertet…</translation>
    </message>
    <message>
        <source>Reading the run…</source>
        <translation>Der Lauf wird gelesen…</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>Wird zusammengeführt…</translation>
    </message>
    <message>
        <source>Validating…</source>
        <translation>Wird validiert…</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Wird getestet…</translation>
    </message>
    <message>
        <source>Predicting…</source>
        <translation>Vorhersage läuft…</translation>
    </message>
    <message>
        <source>Run %1 finished at step %2, after %3</source>
        <translation>Lauf %1 wurde bei Schritt %2 abgeschlossen, nach %3</translation>
    </message>
    <message>
        <source>Run %1 reached its time limit at step %2, after %3</source>
        <translation>Lauf %1 hat bei Schritt %2 sein Zeitlimit erreicht, nach %3</translation>
    </message>
    <message>
        <source>Run %1 was stopped at step %2, after %3</source>
        <translation>Lauf %1 wurde bei Schritt %2 gestoppt, nach %3</translation>
    </message>
    <message>
        <source>Run %1 failed at step %2, after %3</source>
        <translation>Lauf %1 ist bei Schritt %2 fehlgeschlagen, nach %3</translation>
    </message>
    <message>
        <source>Run %1 was interrupted, or another program is training it; it had reached step %2, after %3</source>
        <translation>Lauf %1 wurde unterbrochen, oder ein anderes Programm trainiert ihn; er hatte Schritt %2 erreicht, nach %3</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>No run yet. Press Train to start one.</source>
        <translation>Noch kein Lauf. Starten Sie einen mit „Trainieren“.</translation>
    </message>
    <message>
        <source>Run %1, after %2: %3.</source>
        <translation>Lauf %1, nach %2: %3.</translation>
    </message>
    <message>
        <source>Following run %1, which another program trains…</source>
        <translation>Lauf %1, den ein anderes Programm trainiert, wird verfolgt…</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::StepButton</name>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Has warnings</source>
        <translation>Enthält Warnungen</translation>
    </message>
    <message>
        <source>Has faults</source>
        <translation>Enthält Fehler</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::StepStrip</name>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translation>Studien</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::SummaryDialog</name>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Training changes the parameters. Frozen weights keep their values.</source>
        <translation>Das Training ändert die Parameter. Eingefrorene Gewichte behalten ihre Werte.</translation>
    </message>
    <message>
        <source>The network has faults, so shapes and counts may be missing.</source>
        <translation>Das Netz enthält Fehler, daher können Formen und Anzahlen fehlen.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::SweepForm</name>
    <message>
        <source>Width of the hidden layers</source>
        <translation>Breite der verdeckten Schichten</translation>
    </message>
    <message>
        <source>Constant %1</source>
        <translation>Konstante %1</translation>
    </message>
    <message>
        <source>Setting to vary</source>
        <translation>Zu variierende Einstellung</translation>
    </message>
    <message>
        <source>Choose a setting, or type a part of its name.</source>
        <translation>Wählen Sie eine Einstellung, oder geben Sie einen Teil ihres Namens ein.</translation>
    </message>
    <message>
        <source>Setting or constant</source>
        <translation>Einstellung oder Konstante</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>A list such as 8, 16, 32. Or a range: 1..9 has five values, 1..9:3 has three, and 1e-4..1e-2:3:log is spaced by ratio.</source>
        <translation>Eine Liste wie 8, 16, 32. Oder ein Bereich: 1..9 hat fünf Werte, 1..9:3 hat drei, und 1e-4..1e-2:3:log ist logarithmisch gestuft.</translation>
    </message>
    <message>
        <source>Do not vary this</source>
        <translation>Dies nicht variieren</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>z. B. %1</translation>
    </message>
    <message>
        <source>The seconds are a number above 0, or empty.</source>
        <translation>Die Sekunden müssen eine Zahl über 0 sein oder leer bleiben.</translation>
    </message>
    <message>
        <source>Runs: %1. They take at most %2.</source>
        <translation>Läufe: %1. Sie dauern höchstens %2.</translation>
    </message>
    <message>
        <source>Runs: %1.</source>
        <translation>Läufe: %1.</translation>
    </message>
    <message>
        <source>Mend the project&apos;s faults first.</source>
        <translation>Beheben Sie zuerst die Fehler des Projekts.</translation>
    </message>
    <message>
        <source>Type the values to try, or raise the seeds.</source>
        <translation>Geben Sie die zu prüfenden Werte ein, oder erhöhen Sie die Zahl der Seeds.</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::SweepPlot</name>
    <message>
        <source>seed</source>
        <translation>Seed</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::SweepsPage</name>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Standardabweichung</translation>
    </message>
    <message>
        <source>Training. Runs ended: %1 of %2.</source>
        <translation>Training läuft. Beendete Läufe: %1 von %2.</translation>
    </message>
    <message>
        <source>Runs ended: %1 of %2.</source>
        <translation>Beendete Läufe: %1 von %2.</translation>
    </message>
    <message>
        <source>Failed: %1. Point at one to see why.</source>
        <translation>Fehlgeschlagen: %1. Zeigen Sie auf einen Lauf, um den Grund zu sehen.</translation>
    </message>
    <message>
        <source>seeds: %1</source>
        <translation>Seeds: %1</translation>
    </message>
    <message>
        <source>Select a run above for other settings.</source>
        <translation>Wählen Sie oben einen Lauf für andere Einstellungen.</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>%1 löschen?</translation>
    </message>
    <message>
        <source>All its runs are removed for good.</source>
        <translation>Alle ihre Läufe werden endgültig entfernt.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>The sweep could not be deleted.</source>
        <translation>Die Studie konnte nicht gelöscht werden.</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::TrainingCommands</name>
    <message>
        <source>Training could not go on.</source>
        <translation>Das Training konnte nicht fortgesetzt werden.</translation>
    </message>
    <message>
        <source>The run could not be read.</source>
        <translation>Der Lauf konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The model could not be evaluated.</source>
        <translation>Das Modell konnte nicht ausgewertet werden.</translation>
    </message>
    <message>
        <source>The step could not be taken.</source>
        <translation>Der Schritt konnte nicht ausgeführt werden.</translation>
    </message>
    <message>
        <source>Step is for networks on data, which train batch by batch.</source>
        <translation>„Schritt“ ist für Netze gedacht, die Batch für Batch auf Daten trainieren.</translation>
    </message>
    <message>
        <source>The runs could not be merged.</source>
        <translation>Die Läufe konnten nicht zusammengeführt werden.</translation>
    </message>
    <message>
        <source>The sweep could not go on.</source>
        <translation>Die Studie konnte nicht fortgesetzt werden.</translation>
    </message>
    <message>
        <source>Train Anew from Its Weights</source>
        <translation>Mit seinen Gewichten neu trainieren</translation>
    </message>
    <message>
        <source>Reading the run…</source>
        <translation>Der Lauf wird gelesen…</translation>
    </message>
    <message>
        <source>The run could not be reused.</source>
        <translation>Der Lauf konnte nicht wiederverwendet werden.</translation>
    </message>
    <message>
        <source>Start from a run</source>
        <translation>Von einem Lauf ausgehen</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::TrainingInspector</name>
    <message>
        <source>Training settings</source>
        <translation>Trainingseinstellungen</translation>
    </message>
    <message>
        <source>automatic: %1</source>
        <translation>automatisch: %1</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::TrainingPage</name>
    <message>
        <source>Choices</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>The bars are off: their refresh rate is 0.</source>
        <translation>Die Balken sind aus: Ihr Aktualisierungsintervall ist 0.</translation>
    </message>
    <message>
        <source>Progress bars appear here.</source>
        <translation>Hier erscheinen Fortschrittsbalken.</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::TypedValueEditor</name>
    <message>
        <source>One point a line, such as 0.5, 1</source>
        <translation>Ein Punkt pro Zeile, z. B. 0.5, 1</translation>
    </message>
    <message>
        <source>Not applied: %1</source>
        <translation>Nicht übernommen: %1</translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ValueEditor</name>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>the checkpoint&apos;s &quot;%1&quot; has %2 values, but this run needs %3</source>
        <translation>&quot;%1&quot; im Checkpoint hat %2 Werte, dieser Lauf braucht aber %3</translation>
    </message>
    <message>
        <source>the checkpoint has no &quot;%1&quot;</source>
        <translation>der Checkpoint enthält kein &quot;%1&quot;</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>column %1: %2</source>
        <translation>Spalte %1: %2</translation>
    </message>
    <message>
        <source>%1, column %2: %3</source>
        <translation>%1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>expected true or false</source>
        <translation>true oder false erwartet</translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation>ganze Zahl erwartet</translation>
    </message>
    <message>
        <source>the number is too large</source>
        <translation>die Zahl ist zu groß</translation>
    </message>
    <message>
        <source>expected a number</source>
        <translation>Zahl erwartet</translation>
    </message>
    <message>
        <source>expected a number, or a formula in quotes</source>
        <translation>Zahl oder Formel in Anführungszeichen erwartet</translation>
    </message>
    <message>
        <source>expected a text in quotes</source>
        <translation>Text in Anführungszeichen erwartet</translation>
    </message>
    <message>
        <source>expected a list in [ ]</source>
        <translation>Liste in [ ] erwartet</translation>
    </message>
    <message>
        <source>expected keys and values in { }</source>
        <translation>Schlüssel und Werte in { } erwartet</translation>
    </message>
    <message>
        <source>expected one of: %1</source>
        <translation>einer dieser Werte erwartet: %1</translation>
    </message>
    <message>
        <source>unknown choice &quot;%1&quot;; did you mean &quot;%2&quot;? The choices are %3</source>
        <translation>unbekannte Option &quot;%1&quot;; meinten Sie &quot;%2&quot;? Zur Wahl stehen %3</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;; the nearest known key is &quot;%2&quot;</source>
        <translation>unbekannter Schlüssel &quot;%1&quot;; der ähnlichste bekannte ist &quot;%2&quot;</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing</source>
        <translation>der Schlüssel &quot;%1&quot; fehlt</translation>
    </message>
    <message>
        <source>must be a finite number</source>
        <translation>muss eine endliche Zahl sein</translation>
    </message>
    <message>
        <source>must be greater than %1, but is %2</source>
        <translation>muss größer als %1 sein, ist aber %2</translation>
    </message>
    <message>
        <source>must be at least %1, but is %2</source>
        <translation>muss mindestens %1 sein, ist aber %2</translation>
    </message>
    <message>
        <source>must be less than %1, but is %2</source>
        <translation>muss kleiner als %1 sein, ist aber %2</translation>
    </message>
    <message>
        <source>must be at most %1, but is %2</source>
        <translation>darf höchstens %1 sein, ist aber %2</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>the shares sum to %1 (train %2, test %3, validation %4, predict %5), but may sum to at most 1</source>
        <translation>die Anteile ergeben zusammen %1 (Training %2, Test %3, Validierung %4, Vorhersage %5), dürfen aber höchstens 1 ergeben</translation>
    </message>
    <message>
        <source>a share of 0 leaves nothing to train on</source>
        <translation>bei einem Anteil von 0 bleibt nichts zum Trainieren</translation>
    </message>
    <message>
        <source>this number is out of range; keep its size between 1e-308 and 1e308</source>
        <translation>diese Zahl liegt außerhalb des Wertebereichs; ihr Betrag muss zwischen 1e-308 und 1e308 liegen</translation>
    </message>
    <message>
        <source>the text is longer than the limit of %1 bytes</source>
        <translation>der Text ist länger als die erlaubten %1 Bytes</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be read in several ways with the coordinates %2; write it with d(%3, ...)</source>
        <translation>&quot;%1&quot; lässt sich mit den Koordinaten %2 auf mehrere Arten lesen; schreiben Sie es mit d(%3, ...)</translation>
    </message>
    <message>
        <source>%1 needs a normal, which only a boundary domain has</source>
        <translation>%1 braucht eine Normale, die nur ein Randgebiet hat</translation>
    </message>
    <message>
        <source>there is no %1 in this space; the normal&apos;s components are %2</source>
        <translation>in diesem Raum gibt es kein %1; die Komponenten der Normalen sind %2</translation>
    </message>
    <message>
        <source>there may be at most %1 coordinates</source>
        <translation>es sind höchstens %1 Koordinaten erlaubt</translation>
    </message>
    <message>
        <source>the equation is empty; write it as left = right</source>
        <translation>die Gleichung ist leer; schreiben Sie sie als links = rechts</translation>
    </message>
    <message>
        <source>the equation has no &quot;=&quot;; write it as left = right, or add &quot;= 0&quot;</source>
        <translation>die Gleichung hat kein &quot;=&quot;; schreiben Sie sie als links = rechts, oder ergänzen Sie &quot;= 0&quot;</translation>
    </message>
    <message>
        <source>the formula is empty; write a number or an expression</source>
        <translation>die Formel ist leer; schreiben Sie eine Zahl oder einen Ausdruck</translation>
    </message>
    <message>
        <source>this part is not a finite real number; check its values</source>
        <translation>dieser Teil ist keine endliche reelle Zahl; prüfen Sie seine Werte</translation>
    </message>
    <message>
        <source>this part is not finite, because it divides by zero</source>
        <translation>dieser Teil ist nicht endlich, weil er durch null teilt</translation>
    </message>
    <message>
        <source>brackets, signs and powers are nested more than %1 deep</source>
        <translation>Klammern, Vorzeichen und Potenzen sind mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>a value is missing after &quot;%1&quot;</source>
        <translation>nach &quot;%1&quot; fehlt ein Wert</translation>
    </message>
    <message>
        <source>a value is missing before &quot;%1&quot;</source>
        <translation>vor &quot;%1&quot; fehlt ein Wert</translation>
    </message>
    <message>
        <source>this bracket is not closed; add &quot;)&quot;</source>
        <translation>diese Klammer wird nicht geschlossen; ergänzen Sie &quot;)&quot;</translation>
    </message>
    <message>
        <source>numbers take a decimal point, not a comma: write 0.5</source>
        <translation>Zahlen haben einen Dezimalpunkt, kein Komma: Schreiben Sie 0.5</translation>
    </message>
    <message>
        <source>a comma can only part the arguments of a function</source>
        <translation>ein Komma darf nur die Argumente einer Funktion trennen</translation>
    </message>
    <message>
        <source>this bracket closes nothing; remove it, or add &quot;(&quot;</source>
        <translation>diese Klammer schließt nichts; entfernen Sie sie, oder ergänzen Sie &quot;(&quot;</translation>
    </message>
    <message>
        <source>this is a second &quot;=&quot;; write one equation per condition</source>
        <translation>dies ist ein zweites &quot;=&quot;; schreiben Sie eine Gleichung pro Bedingung</translation>
    </message>
    <message>
        <source>a formula has no &quot;=&quot;; write only the value</source>
        <translation>eine Formel hat kein &quot;=&quot;; schreiben Sie nur den Wert</translation>
    </message>
    <message>
        <source>an operator is missing; to multiply, write %1*%2</source>
        <translation>ein Operator fehlt; schreiben Sie zum Multiplizieren %1*%2</translation>
    </message>
    <message>
        <source>%1 is a function; write %1(...)</source>
        <translation>%1 ist eine Funktion; schreiben Sie %1(...)</translation>
    </message>
    <message>
        <source>the declared name &quot;%1&quot; hides the function; rename it, or write %1*(...) to multiply</source>
        <translation>der deklarierte Name &quot;%1&quot; verdeckt die Funktion; benennen Sie ihn um, oder schreiben Sie zum Multiplizieren %1*(...)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a function; write it without arguments, or write %1*(...) to multiply</source>
        <translation>&quot;%1&quot; ist keine Funktion; schreiben Sie es ohne Argumente, oder zum Multiplizieren %1*(...)</translation>
    </message>
    <message>
        <source>unknown function &quot;%1&quot;; the nearest known one is &quot;%2&quot;</source>
        <translation>unbekannte Funktion &quot;%1&quot;; die ähnlichste bekannte ist &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1 takes one argument, not %2</source>
        <translation>%1 erwartet ein Argument, nicht %2</translation>
    </message>
    <message>
        <source>%1 takes two arguments, not %2</source>
        <translation>%1 erwartet zwei Argumente, nicht %2</translation>
    </message>
    <message>
        <source>write d(expression, coordinate), nested for a higher order; the coordinates are %1</source>
        <translation>schreiben Sie d(Ausdruck, Koordinate), für höhere Ordnungen verschachtelt; die Koordinaten sind %1</translation>
    </message>
    <message>
        <source>lap() sums over the coordinates of space, and there are none</source>
        <translation>lap() summiert über die Raumkoordinaten, es gibt aber keine</translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; is known only at the table&apos;s points, so it has no derivative; give that as another column</source>
        <translation>die Spalte &quot;%1&quot; ist nur an den Punkten der Tabelle bekannt und hat daher keine Ableitung; geben Sie diese als weitere Spalte an</translation>
    </message>
    <message>
        <source>the normal has no derivative; move it outside, as in nx*dn(u_x) + ny*dn(u_y)</source>
        <translation>die Normale hat keine Ableitung; ziehen Sie sie heraus, wie in nx*dn(u_x) + ny*dn(u_y)</translation>
    </message>
    <message>
        <source>the equations and their derivatives need more than %1 operations; simplify them, or add fields for their parts</source>
        <translation>die Gleichungen und ihre Ableitungen brauchen mehr als %1 Operationen; vereinfachen Sie sie, oder führen Sie Felder für ihre Teile ein</translation>
    </message>
    <message>
        <source>a shape may have %1 primitives with %2 faces in all; simplify it</source>
        <translation>eine Form darf %1 Grundformen mit insgesamt %2 Randflächen haben; vereinfachen Sie sie</translation>
    </message>
    <message>
        <source>shapes may be nested %1 deep; list more of them in one compound</source>
        <translation>Formen dürfen %1 Ebenen tief verschachtelt sein; fassen Sie mehr davon in einer Verknüpfung zusammen</translation>
    </message>
    <message>
        <source>there is nothing to combine; add a shape</source>
        <translation>es gibt nichts zu verknüpfen; fügen Sie eine Form hinzu</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is used twice; rename one of them</source>
        <translation>der Name &quot;%1&quot; wird zweimal verwendet; ändern Sie einen davon</translation>
    </message>
    <message>
        <source>a size of %1 is lost in rounding beside coordinates up to %2; move the origin nearer, or change the unit of length</source>
        <translation>eine Größe von %1 geht neben Koordinaten bis %2 beim Runden verloren; legen Sie den Ursprung näher heran, oder ändern Sie die Längeneinheit</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mittelpunkt</translation>
    </message>
    <message>
        <source>One value per coordinate.</source>
        <translation>Ein Wert pro Koordinate.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>The distance from the centre to the boundary.</source>
        <translation>Der Abstand vom Mittelpunkt zum Rand.</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>An interval, a disk or a solid sphere.</source>
        <translation>Ein Intervall, eine Kreisscheibe oder eine Vollkugel.</translation>
    </message>
    <message>
        <source>must be greater than 0 and at most %1, but is %2</source>
        <translation>muss größer als 0 und höchstens %1 sein, ist aber %2</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>The least value of each coordinate.</source>
        <translation>Der kleinste Wert jeder Koordinate.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>The greatest value of each coordinate.</source>
        <translation>Der größte Wert jeder Koordinate.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>An interval, a rectangle or a cuboid.</source>
        <translation>Ein Intervall, ein Rechteck oder ein Quader.</translation>
    </message>
    <message>
        <source>%1 must end above its start, but runs from %2 to %3</source>
        <translation>%1 muss oberhalb des Anfangs enden, reicht aber von %2 bis %3</translation>
    </message>
    <message>
        <source>a shape needs 1, 2 or 3 coordinates of space, but there are %1</source>
        <translation>eine Form braucht 1, 2 oder 3 Raumkoordinaten, es gibt aber %1</translation>
    </message>
    <message>
        <source>nothing is left of the shape; a difference must leave some of its first shape, and the shapes of an intersection must overlap</source>
        <translation>von der Form bleibt nichts übrig; eine Differenz muss etwas von ihrer ersten Form übrig lassen, und die Formen einer Schnittmenge müssen sich überlappen</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>The corners in order, either way round. Edge 1 starts at the first.</source>
        <translation>Die Ecken der Reihe nach, in beliebigem Umlaufsinn. Kante 1 beginnt an der ersten.</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polygon</translation>
    </message>
    <message>
        <source>A plane shape with straight edges.</source>
        <translation>Eine ebene Form mit geraden Kanten.</translation>
    </message>
    <message>
        <source>a polygon needs two coordinates, but there are %1; use a box or ball</source>
        <translation>ein Polygon braucht zwei Koordinaten, es gibt aber %1; verwenden Sie einen Quader oder eine Kugel</translation>
    </message>
    <message>
        <source>a polygon may have %1 vertices, but this has %2; simplify it</source>
        <translation>ein Polygon darf %1 Ecken haben, dieses hat aber %2; vereinfachen Sie es</translation>
    </message>
    <message>
        <source>a polygon needs at least three different vertices</source>
        <translation>ein Polygon braucht mindestens drei verschiedene Ecken</translation>
    </message>
    <message>
        <source>edges %1 and %2 cross or touch; list the vertices in order around the polygon, and make holes with a difference</source>
        <translation>die Kanten %1 und %2 kreuzen oder berühren sich; geben Sie die Ecken der Reihe nach rund um das Polygon an, und erzeugen Sie Löcher mit einer Differenz</translation>
    </message>
    <message>
        <source>the region is empty, or too thin to find; check its parts and its slice</source>
        <translation>der Bereich ist leer oder zu dünn, um ihn zu finden; prüfen Sie seine Teile und seinen Schnitt</translation>
    </message>
    <message>
        <source>the number of points must be from 1 to %1, but is %2</source>
        <translation>die Zahl der Punkte muss zwischen 1 und %1 liegen, ist aber %2</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>The sampler and the count are chosen when training starts.</source>
        <translation>Punktverteilung und Anzahl werden beim Start des Trainings gewählt.</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>An even lattice. Resampling gives the same points.</source>
        <translation>Ein gleichmäßiges Gitter. Erneutes Ziehen ergibt dieselben Punkte.</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Independent points, with the gaps that chance leaves.</source>
        <translation>Unabhängige Punkte, mit den Lücken, die der Zufall lässt.</translation>
    </message>
    <message>
        <source>Latin hypercube</source>
        <translation>Latin Hypercube</translation>
    </message>
    <message>
        <source>Random points, one in each of as many equal strips of every coordinate.</source>
        <translation>Zufällige Punkte, je einer in jedem von ebenso vielen gleich breiten Streifen jeder Koordinate.</translation>
    </message>
    <message>
        <source>Sobol</source>
        <translation>Sobol</translation>
    </message>
    <message>
        <source>A sequence that fills space evenly, best with a power of two of points.</source>
        <translation>Eine Folge, die den Raum gleichmäßig füllt, am besten mit einer Zweierpotenz als Punktzahl.</translation>
    </message>
    <message>
        <source>Halton</source>
        <translation>Halton</translation>
    </message>
    <message>
        <source>A sequence that fills space evenly at any count.</source>
        <translation>Eine Folge, die den Raum bei jeder Anzahl gleichmäßig füllt.</translation>
    </message>
    <message>
        <source>Chebyshev</source>
        <translation>Tschebyschow</translation>
    </message>
    <message>
        <source>A lattice that is denser towards the ends of each coordinate.</source>
        <translation>Ein Gitter, das zu den Enden jeder Koordinate hin dichter wird.</translation>
    </message>
    <message>
        <source>Union</source>
        <translation>Vereinigung</translation>
    </message>
    <message>
        <source>What lies in any of its shapes.</source>
        <translation>Was in mindestens einer ihrer Formen liegt.</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>The first shape, less all the others.</source>
        <translation>Die erste Form ohne alle anderen.</translation>
    </message>
    <message>
        <source>Intersection</source>
        <translation>Schnittmenge</translation>
    </message>
    <message>
        <source>What lies in all of its shapes.</source>
        <translation>Was in allen ihren Formen liegt.</translation>
    </message>
    <message>
        <source>needs one number for each coordinate (%1), but has %2</source>
        <translation>braucht eine Zahl pro Koordinate (%1), hat aber %2</translation>
    </message>
    <message>
        <source>%1 is beyond the limit of %2; choose a larger unit of length</source>
        <translation>%1 überschreitet die Grenze von %2; wählen Sie eine größere Längeneinheit</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>the region is too thin to fill with points; thicken it, or list the points</source>
        <translation>der Bereich ist zu dünn, um ihn mit Punkten zu füllen; machen Sie ihn dicker, oder listen Sie die Punkte auf</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in the list already</source>
        <translation>&quot;%1&quot; steht bereits in der Liste</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be read in two ways; write thousands without a separator, and decimals with a point</source>
        <translation>&quot;%1&quot; lässt sich auf zwei Arten lesen; schreiben Sie Tausender ohne Trennzeichen und Dezimalzahlen mit Punkt</translation>
    </message>
    <message>
        <source>a number is needed</source>
        <translation>eine Zahl ist nötig</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number like 2, 0.5 or 1e-3</source>
        <translation>&quot;%1&quot; ist keine Zahl wie 2, 0.5 oder 1e-3</translation>
    </message>
    <message>
        <source>cannot write the file: %1</source>
        <translation>die Datei kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is given twice; remove one</source>
        <translation>der Schlüssel &quot;%1&quot; ist zweimal angegeben; entfernen Sie einen</translation>
    </message>
    <message>
        <source>the number %1 is too large</source>
        <translation>die Zahl %1 ist zu groß</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>dies ist kein gültiges JSON: %1</translation>
    </message>
    <message>
        <source>lists and objects are nested more than %1 deep</source>
        <translation>Listen und Objekte sind mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>the file is damaged, cut short or not a safetensors file</source>
        <translation>die Datei ist beschädigt, unvollständig oder keine safetensors-Datei</translation>
    </message>
    <message>
        <source>the tensor &quot;%1&quot; has the type %2; only F32 and F64 are read</source>
        <translation>der Tensor &quot;%1&quot; hat den Typ %2; nur F32 und F64 werden gelesen</translation>
    </message>
    <message>
        <source>Tanh</source>
        <translation>Tanh</translation>
    </message>
    <message>
        <source>The hyperbolic tangent of each feature: smooth, and the usual choice for differential equations.</source>
        <translation>Der Tangens hyperbolicus jedes Merkmals: glatt und die übliche Wahl für Differentialgleichungen.</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>Sinus</translation>
    </message>
    <message>
        <source>The sine of each feature. It suits solutions that oscillate.</source>
        <translation>Der Sinus jedes Merkmals. Er eignet sich für schwingende Lösungen.</translation>
    </message>
    <message>
        <source>Sigmoid</source>
        <translation>Sigmoid</translation>
    </message>
    <message>
        <source>1 / (1 + exp(-x)) of each feature: a smooth step from 0 to 1.</source>
        <translation>1 / (1 + exp(-x)) jedes Merkmals: eine glatte Stufe von 0 auf 1.</translation>
    </message>
    <message>
        <source>SiLU</source>
        <translation>SiLU</translation>
    </message>
    <message>
        <source>x / (1 + exp(-x)) of each feature, also called swish: a smooth ramp.</source>
        <translation>x / (1 + exp(-x)) jedes Merkmals, auch Swish genannt: eine glatte Rampe.</translation>
    </message>
    <message>
        <source>GELU</source>
        <translation>GELU</translation>
    </message>
    <message>
        <source>Each feature x times the normal distribution function at x: a smooth ramp.</source>
        <translation>Jedes Merkmal x mal der Verteilungsfunktion der Normalverteilung bei x: eine glatte Rampe.</translation>
    </message>
    <message>
        <source>Softplus</source>
        <translation>Softplus</translation>
    </message>
    <message>
        <source>log(1 + exp(x)) of each feature. Put it last to keep a field positive.</source>
        <translation>log(1 + exp(x)) jedes Merkmals. Setzen Sie es ans Ende, um ein Feld positiv zu halten.</translation>
    </message>
    <message>
        <source>ReLU</source>
        <translation>ReLU</translation>
    </message>
    <message>
        <source>max(0, x) of each feature. Its second derivative is zero, so it does not suit equations of second or higher order.</source>
        <translation>max(0, x) jedes Merkmals. Die zweite Ableitung ist null, daher eignet es sich nicht für Gleichungen zweiter oder höherer Ordnung.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>its output would be %1 wide, and the limit is %2; use fewer features</source>
        <translation>seine Ausgabe hätte die Breite %1, die Grenze ist aber %2; verwenden Sie weniger Merkmale</translation>
    </message>
    <message>
        <source>here the network passes the limit of %1 features in all; use fewer or narrower nodes</source>
        <translation>hier überschreitet das Netz die Grenze von insgesamt %1 Merkmalen; verwenden Sie weniger oder schmalere Knoten</translation>
    </message>
    <message>
        <source>here the network passes the limit of %1 weights; use fewer or narrower layers</source>
        <translation>hier überschreitet das Netz die Grenze von %1 Gewichten; verwenden Sie weniger oder schmalere Schichten</translation>
    </message>
    <message>
        <source>The id of the node that gives.</source>
        <translation>Die ID des sendenden Knotens.</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>The id of the node that takes.</source>
        <translation>Die ID des empfangenden Knotens.</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>The layers and operations of the network, in any order.</source>
        <translation>Die Schichten und Operationen des Netzes, in beliebiger Reihenfolge.</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Kanten</translation>
    </message>
    <message>
        <source>The connections between nodes. A node with several inputs reads them in this order.</source>
        <translation>Die Verbindungen zwischen den Knoten. Ein Knoten mit mehreren Eingaben liest sie in dieser Reihenfolge.</translation>
    </message>
    <message>
        <source>there is no input node; add one</source>
        <translation>es gibt keinen Eingabeknoten; fügen Sie einen hinzu</translation>
    </message>
    <message>
        <source>there is no output node; add one</source>
        <translation>es gibt keinen Ausgabeknoten; fügen Sie einen hinzu</translation>
    </message>
    <message>
        <source>the id is empty; give the node a name</source>
        <translation>die ID ist leer; geben Sie dem Knoten einen Namen</translation>
    </message>
    <message>
        <source>another node is also called &quot;%1&quot;; rename one of them</source>
        <translation>ein anderer Knoten heißt ebenfalls &quot;%1&quot;; benennen Sie einen davon um</translation>
    </message>
    <message>
        <source>a position is two numbers, x and y; this one is ignored</source>
        <translation>eine Position besteht aus zwei Zahlen, x und y; diese wird ignoriert</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is connected to &quot;%2&quot; twice; remove one edge, or pass it through a scale node</source>
        <translation>&quot;%1&quot; ist zweimal mit &quot;%2&quot; verbunden; entfernen Sie eine Kante, oder führen Sie sie über einen Skalierungsknoten</translation>
    </message>
    <message>
        <source>there is no node &quot;%1&quot;; correct the id, or remove this edge</source>
        <translation>es gibt keinen Knoten &quot;%1&quot;; korrigieren Sie die ID, oder entfernen Sie diese Kante</translation>
    </message>
    <message>
        <source>no output node gives the field &quot;%1&quot;; list it here, or add an output node for it</source>
        <translation>kein Ausgabeknoten liefert das Feld &quot;%1&quot;; führen Sie es hier auf, oder fügen Sie dafür einen Ausgabeknoten hinzu</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already gives the field &quot;%2&quot;; list each field in one output node only</source>
        <translation>&quot;%1&quot; liefert bereits das Feld &quot;%2&quot;; führen Sie jedes Feld nur in einem Ausgabeknoten auf</translation>
    </message>
    <message>
        <source>it leads to no output, so it is left out of the network; connect it or remove it</source>
        <translation>er führt zu keiner Ausgabe und wird daher im Netz weggelassen; verbinden oder entfernen Sie ihn</translation>
    </message>
    <message>
        <source>the network has no weights to train; add a dense node</source>
        <translation>das Netz hat keine trainierbaren Gewichte; fügen Sie einen Dense-Knoten hinzu</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is listed twice; remove one</source>
        <translation>&quot;%1&quot; ist zweimal aufgeführt; entfernen Sie einen Eintrag</translation>
    </message>
    <message>
        <source>there are %1 numbers for an input of width %2; give one number, or one for each feature</source>
        <translation>es gibt %1 Zahlen für eine Eingabe der Breite %2; geben Sie eine Zahl an oder eine pro Merkmal</translation>
    </message>
    <message>
        <source>its inputs are %1 and %2 wide; make them equally wide, or one of them 1 wide</source>
        <translation>seine Eingaben haben die Breiten %1 und %2; machen Sie sie gleich breit, oder geben Sie einer die Breite 1</translation>
    </message>
    <message>
        <source>the problem has no coordinates yet; give it a space or a time</source>
        <translation>die Aufgabe hat noch keine Koordinaten; geben Sie ihr einen Raum oder eine Zeit</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a coordinate; the coordinates are %2</source>
        <translation>&quot;%1&quot; ist keine Koordinate; die Koordinaten sind %2</translation>
    </message>
    <message>
        <source>the problem has no fields yet; name at least one</source>
        <translation>die Aufgabe hat noch keine Felder; nennen Sie mindestens eines</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a field; the fields are %2</source>
        <translation>&quot;%1&quot; ist kein Feld; die Felder sind %2</translation>
    </message>
    <message>
        <source>its input is %1 wide, but must be %2 wide to give %3; put a dense node with units = %2 before it</source>
        <translation>seine Eingabe hat die Breite %1, braucht aber die Breite %2, um %3 zu liefern; setzen Sie einen Dense-Knoten mit units = %2 davor</translation>
    </message>
    <message>
        <source>there are %1 parts, and the limit is %2; split in two steps</source>
        <translation>es gibt %1 Teile, die Grenze ist aber %2; teilen Sie in zwei Schritten auf</translation>
    </message>
    <message>
        <source>the sizes add up to %1, but the input is %2 wide; make them add up to %2</source>
        <translation>die Größen ergeben zusammen %1, die Eingabe hat aber die Breite %2; ihre Summe muss %2 sein</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>The node&apos;s own name. Edges refer to it, and its weights are named after it.</source>
        <translation>Der eigene Name des Knotens. Kanten verweisen darauf, und seine Gewichte sind danach benannt.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Its x and y on the canvas. Without them it is placed automatically.</source>
        <translation>Sein x und y auf der Zeichenfläche. Ohne sie wird er automatisch platziert.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>The size of a step. Lower it if the loss jumps about or becomes NaN; raise it if the loss falls steadily but slowly.</source>
        <translation>Die Größe eines Schritts. Senken Sie sie, wenn der Verlust springt oder NaN wird; erhöhen Sie sie, wenn er stetig, aber langsam fällt.</translation>
    </message>
    <message>
        <source>Beta 1</source>
        <translation>Beta 1</translation>
    </message>
    <message>
        <source>Beta 2</source>
        <translation>Beta 2</translation>
    </message>
    <message>
        <source>How much of the running mean of the squared gradient a step keeps. Try 0.99 if the loss has sudden spikes.</source>
        <translation>Wie viel vom gleitenden Mittel des quadrierten Gradienten ein Schritt behält. Versuchen Sie 0.99, wenn der Verlust plötzliche Spitzen zeigt.</translation>
    </message>
    <message>
        <source>Epsilon</source>
        <translation>Epsilon</translation>
    </message>
    <message>
        <source>the gradient is zero</source>
        <translation>der Gradient ist null</translation>
    </message>
    <message>
        <source>no step lowers the loss at this precision</source>
        <translation>bei dieser Genauigkeit senkt kein Schritt den Verlust</translation>
    </message>
    <message>
        <source>Warm-up steps</source>
        <translation>Aufwärmschritte</translation>
    </message>
    <message>
        <source>Final factor</source>
        <translation>Endfaktor</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Konstant</translation>
    </message>
    <message>
        <source>The rate stays as it is.</source>
        <translation>Die Rate bleibt unverändert.</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Kosinus</translation>
    </message>
    <message>
        <source>The rate falls along half a cosine over the stage&apos;s budget.</source>
        <translation>Die Rate fällt über das Budget der Phase entlang einer halben Kosinuswelle.</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>Exponentiell</translation>
    </message>
    <message>
        <source>The rate falls by equal ratios over the stage&apos;s budget.</source>
        <translation>Die Rate fällt über das Budget der Phase um gleiche Faktoren.</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Intervall</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>The rate drops at fixed intervals.</source>
        <translation>Die Rate sinkt in festen Abständen.</translation>
    </message>
    <message>
        <source>What equations call time, as in u_t.</source>
        <translation>Der Name der Zeit in Gleichungen, wie in u_t.</translation>
    </message>
    <message>
        <source>When the problem starts.</source>
        <translation>Wann die Aufgabe beginnt.</translation>
    </message>
    <message>
        <source>What equations call it.</source>
        <translation>Der Name in Gleichungen.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>The first guess. Steps are in proportion to it, so give it the right order of magnitude.</source>
        <translation>Die erste Schätzung. Die Schritte sind proportional dazu, wählen Sie also die richtige Größenordnung.</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Interior</source>
        <translation>Inneres</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Listed points</source>
        <translation>Aufgelistete Punkte</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>What conditions call it.</source>
        <translation>Der Name in Bedingungen.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Bei</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>Punktwahl</translation>
    </message>
    <message>
        <source>not sampled</source>
        <translation>nicht abgetastet</translation>
    </message>
    <message>
        <source>What plots and messages call it.</source>
        <translation>Der Name in Diagrammen und Meldungen.</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Gebiet</translation>
    </message>
    <message>
        <source>The domain on whose points it must hold.</source>
        <translation>Das Gebiet, an dessen Punkten sie gelten muss.</translation>
    </message>
    <message>
        <source>Equation</source>
        <translation>Gleichung</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>The factor on its mean squared residual in the loss. Raise it if this condition is met worse than the others; 0 only watches it.</source>
        <translation>Der Faktor ihres mittleren quadratischen Residuums im Verlust. Erhöhen Sie ihn, wenn diese Bedingung schlechter erfüllt wird als die anderen; bei 0 wird sie nur beobachtet.</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Gleichungen</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Koordinaten</translation>
    </message>
    <message>
        <source>The names of up to three coordinates of space. An ODE has none.</source>
        <translation>Die Namen von bis zu drei Raumkoordinaten. Eine gewöhnliche Differentialgleichung hat keine.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>stationär</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>Konstanten</translation>
    </message>
    <message>
        <source>Unknowns</source>
        <translation>Unbekannte</translation>
    </message>
    <message>
        <source>Domains</source>
        <translation>Gebiete</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>Exact solution</source>
        <translation>Exakte Lösung</translation>
    </message>
    <message>
        <source>Reference file</source>
        <translation>Referenzdatei</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>The version of the file format.</source>
        <translation>Die Version des Dateiformats.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>What the project is called in lists and exports.</source>
        <translation>Der Name des Projekts in Listen und Exporten.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>A sentence or two on what it is about.</source>
        <translation>Ein oder zwei Sätze dazu, worum es geht.</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>What is to be solved.</source>
        <translation>Was gelöst werden soll.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>the project has format %1, but this Ansatz reads format %2; update Ansatz</source>
        <translation>das Projekt hat Format %1, diese Version von Ansatz liest aber Format %2; aktualisieren Sie Ansatz</translation>
    </message>
    <message>
        <source>there is no format %1; the first is 1</source>
        <translation>es gibt kein Format %1; das erste ist 1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a setting; write it as training.seed=1</source>
        <translation>&quot;%1&quot; ist keine Einstellung; schreiben Sie sie wie training.seed=1</translation>
    </message>
    <message>
        <source>early stopping: %1 validations in a row brought no improvement</source>
        <translation>vorzeitiger Stopp: %1 Validierungen in Folge brachten keine Verbesserung</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Geduld</translation>
    </message>
    <message>
        <source>Least improvement</source>
        <translation>Mindestverbesserung</translation>
    </message>
    <message>
        <source>Early stopping</source>
        <translation>Vorzeitiger Stopp</translation>
    </message>
    <message>
        <source>Ends the run when the validation loss no longer falls.</source>
        <translation>Beendet den Lauf, wenn der Validierungsverlust nicht mehr fällt.</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Fokus</translation>
    </message>
    <message>
        <source>The share of the new points that is drawn in proportion to the residual. Raise it for shocks and thin layers; 0 draws as the sampler does.</source>
        <translation>Der Anteil der neuen Punkte, der proportional zum Residuum gezogen wird. Erhöhen Sie ihn bei Stößen und dünnen Schichten; bei 0 wird gemäß der Punktverteilung gezogen.</translation>
    </message>
    <message>
        <source>Draws new training points, so that the network cannot fit between them. Held-out points stay.</source>
        <translation>Zieht neue Trainingspunkte, damit sich das Netz nicht nur an die bisherigen anpasst. Zurückgehaltene Punkte bleiben.</translation>
    </message>
    <message>
        <source>float32</source>
        <translation>float32</translation>
    </message>
    <message>
        <source>float64</source>
        <translation>float64</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Letzte</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Beste</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>Optimierer</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Zeitplan</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>unbegrenzt</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Sanity check</source>
        <translation>Vorabprüfung</translation>
    </message>
    <message>
        <source>Refresh rate</source>
        <translation>Aktualisierungsintervall</translation>
    </message>
    <message>
        <source>Keep finished bars</source>
        <translation>Fertige Balken behalten</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>float32 steps are twice as fast; float64 is needed for errors below about 1e-3.</source>
        <translation>Schritte in float32 sind doppelt so schnell; float64 ist für Fehler unter etwa 1e-3 nötig.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Aufteilung</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Batchgröße</translation>
    </message>
    <message>
        <source>full batch</source>
        <translation>voller Batch</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>Controllers</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Logging interval</source>
        <translation>Protokollintervall</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Progress bars</source>
        <translation>Fortschrittsbalken</translation>
    </message>
    <message>
        <source>How the bars behave, in the window and on a terminal.</source>
        <translation>Wie sich die Balken im Fenster und im Terminal verhalten.</translation>
    </message>
    <message>
        <source>there is no stage; add one, or leave the stages automatic</source>
        <translation>es gibt keine Phase; fügen Sie eine hinzu, oder lassen Sie die Phasen automatisch wählen</translation>
    </message>
    <message>
        <source>%1 finds its own step lengths, so the schedule is not used</source>
        <translation>%1 bestimmt seine Schrittweiten selbst, daher wird der Zeitplan nicht verwendet</translation>
    </message>
    <message>
        <source>it has no budget, so it never ends; give it epochs, steps or seconds</source>
        <translation>sie hat kein Budget und endet daher nie; geben Sie Epochen, Schritte oder Sekunden an</translation>
    </message>
    <message>
        <source>it needs validation; give validation a share and an interval above 0</source>
        <translation>dafür ist eine Validierung nötig; geben Sie ihr einen Anteil und ein Intervall über 0</translation>
    </message>
    <message>
        <source>&quot;%1&quot; follows a single value, which has no parts</source>
        <translation>&quot;%1&quot; folgt auf einen einzelnen Wert, der keine Teile hat</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a position in a list of %2; positions count from 0</source>
        <translation>&quot;%1&quot; ist keine Position in einer Liste der Länge %2; Positionen zählen ab 0</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used; group with round brackets, and write derivatives as u_xx</source>
        <translation>&quot;%1&quot; ist nicht erlaubt; gruppieren Sie mit runden Klammern, und schreiben Sie Ableitungen als u_xx</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used; write derivatives as u_x, lap(u) or d(u, x)</source>
        <translation>&quot;%1&quot; ist nicht erlaubt; schreiben Sie Ableitungen als u_x, lap(u) oder d(u, x)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used; the operators are + - * / and ^</source>
        <translation>&quot;%1&quot; ist nicht erlaubt; die Operatoren sind + - * / und ^</translation>
    </message>
    <message>
        <source>unknown name &quot;%1&quot;; the coordinates are %2</source>
        <translation>unbekannter Name &quot;%1&quot;; die Koordinaten sind %2</translation>
    </message>
    <message>
        <source>unknown name &quot;%1&quot;; declare it, or use a known one such as &quot;%2&quot;</source>
        <translation>unbekannter Name &quot;%1&quot;; deklarieren Sie ihn, oder verwenden Sie einen bekannten wie &quot;%2&quot;</translation>
    </message>
    <message>
        <source>derivatives go up to order %1; add a field that stands for a lower derivative</source>
        <translation>Ableitungen sind bis zur Ordnung %1 möglich; führen Sie ein Feld ein, das für eine niedrigere Ableitung steht</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>the run in %1 could not be copied to %2: %3. It stays where it is</source>
        <translation>der Lauf in %1 konnte nicht nach %2 kopiert werden: %3. Er bleibt, wo er ist</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MB</source>
        <translation>die Datei ist größer als die erlaubten %1 MB</translation>
    </message>
    <message>
        <source>cannot read the file: %1</source>
        <translation>die Datei kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>There is no node &quot;%1&quot;.</source>
        <translation>Es gibt keinen Knoten &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no such output.</source>
        <translation>&quot;%1&quot; hat keine solche Ausgabe.</translation>
    </message>
    <message>
        <source>A node cannot feed itself.</source>
        <translation>Ein Knoten kann nicht mit sich selbst verbunden werden.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes no input.</source>
        <translation>&quot;%1&quot; nimmt keine Eingabe an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already connected to &quot;%2&quot;.</source>
        <translation>&quot;%1&quot; ist bereits mit &quot;%2&quot; verbunden.</translation>
    </message>
    <message>
        <source>That would close a cycle: &quot;%1&quot; already leads to &quot;%2&quot;.</source>
        <translation>Das ergäbe einen Zyklus: &quot;%1&quot; führt bereits zu &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>The id cannot be empty.</source>
        <translation>Die ID darf nicht leer sein.</translation>
    </message>
    <message>
        <source>Another node is called &quot;%1&quot;; choose a different id.</source>
        <translation>Ein anderer Knoten heißt &quot;%1&quot;; wählen Sie eine andere ID.</translation>
    </message>
    <message>
        <source>a network can have %1 nodes, and this one has %2; remove some</source>
        <translation>ein Netz darf %1 Knoten haben, dieses hat aber %2; entfernen Sie einige</translation>
    </message>
    <message>
        <source>a network can have %1 edges, and this one has %2; remove some</source>
        <translation>ein Netz darf %1 Kanten haben, dieses hat aber %2; entfernen Sie einige</translation>
    </message>
    <message>
        <source>it takes no input; remove the edges that lead to it</source>
        <translation>er nimmt keine Eingabe an; entfernen Sie die Kanten, die zu ihm führen</translation>
    </message>
    <message>
        <source>it has no input; connect a node to it</source>
        <translation>er hat keine Eingabe; verbinden Sie einen Knoten mit ihm</translation>
    </message>
    <message>
        <source>it takes one input, but has %1; join them with an add or concatenate node</source>
        <translation>er nimmt eine Eingabe an, hat aber %1; führen Sie sie mit einem Knoten zum Addieren oder Verketten zusammen</translation>
    </message>
    <message>
        <source>it needs two or more inputs, but has %1; connect more nodes to it</source>
        <translation>er braucht mindestens zwei Eingaben, hat aber %1; verbinden Sie weitere Knoten mit ihm</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no output; remove this edge</source>
        <translation>&quot;%1&quot; hat keine Ausgabe; entfernen Sie diese Kante</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has only one output, so the edge must not name &quot;%2&quot;; connect it anew</source>
        <translation>&quot;%1&quot; hat nur eine Ausgabe, daher darf die Kante nicht &quot;%2&quot; nennen; verbinden Sie sie neu</translation>
    </message>
    <message>
        <source>the edge must name an output of &quot;%1&quot;; its outputs are %2</source>
        <translation>die Kante muss eine Ausgabe von &quot;%1&quot; nennen; die Ausgaben sind %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no output &quot;%2&quot;; its outputs are %3</source>
        <translation>&quot;%1&quot; hat keine Ausgabe &quot;%2&quot;; die Ausgaben sind %3</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Gives the problem&apos;s coordinates. Use several to treat space and time apart.</source>
        <translation>Liefert die Koordinaten der Aufgabe. Verwenden Sie mehrere, um Raum und Zeit getrennt zu behandeln.</translation>
    </message>
    <message>
        <source>Takes one feature for each field. Use several to give each field its own branch.</source>
        <translation>Nimmt ein Merkmal pro Feld an. Verwenden Sie mehrere, um jedem Feld einen eigenen Zweig zu geben.</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Neuronen</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Aktivierung</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Bias</translation>
    </message>
    <message>
        <source>Dense</source>
        <translation>Dense</translation>
    </message>
    <message>
        <source>A fully connected linear layer, activation(W x + b), whose weights are trained.</source>
        <translation>Eine vollständig verbundene lineare Schicht, activation(W x + b), deren Gewichte trainiert werden.</translation>
    </message>
    <message>
        <source>Frequencies</source>
        <translation>Frequenzen</translation>
    </message>
    <message>
        <source>Sigma</source>
        <translation>Sigma</translation>
    </message>
    <message>
        <source>The standard deviation of the frequencies, in radians per unit of input. Raise it for a solution with fine detail.</source>
        <translation>Die Standardabweichung der Frequenzen, in Radiant pro Einheit der Eingabe. Erhöhen Sie sie für eine Lösung mit feinen Details.</translation>
    </message>
    <message>
        <source>Fourier features</source>
        <translation>Fourier-Merkmale</translation>
    </message>
    <message>
        <source>sin(B x) and cos(B x), with random frequencies B that are never trained. It helps a network to learn fast oscillations.</source>
        <translation>sin(B x) und cos(B x) mit zufälligen Frequenzen B, die nie trainiert werden. Das hilft einem Netz, schnelle Schwingungen zu lernen.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>factor * x + offset, with fixed numbers. Use it to normalise the inputs to [-1, 1], or to give a field its units.</source>
        <translation>factor * x + offset, mit festen Zahlen. Damit normieren Sie die Eingaben auf [-1, 1] oder geben einem Feld seine Einheit.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>Multiplizieren</translation>
    </message>
    <message>
        <source>Concatenate</source>
        <translation>Verketten</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Größen</translation>
    </message>
    <message>
        <source>Cuts its input into consecutive parts, the outputs part1, part2 and so on.</source>
        <translation>Zerlegt die Eingabe in aufeinanderfolgende Teile, die Ausgaben part1, part2 und so weiter.</translation>
    </message>
    <message>
        <source>Adam</source>
        <translation>Adam</translation>
    </message>
    <message>
        <source>Scales each weight&apos;s step by its recent gradients. The usual first stage.</source>
        <translation>Skaliert den Schritt jedes Gewichts anhand seiner letzten Gradienten. Die übliche erste Phase.</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>Gewichtszerfall</translation>
    </message>
    <message>
        <source>AdamW</source>
        <translation>AdamW</translation>
    </message>
    <message>
        <source>Adam with weights that decay, which helps against overfitting noisy data.</source>
        <translation>Adam mit Gewichtszerfall, der gegen Überanpassung an verrauschte Daten hilft.</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Momentum</translation>
    </message>
    <message>
        <source>SGD</source>
        <translation>SGD</translation>
    </message>
    <message>
        <source>Gradient descent with momentum.</source>
        <translation>Gradientenabstieg mit Momentum.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>L-BFGS</source>
        <translation>L-BFGS</translation>
    </message>
    <message>
        <source>A quasi-Newton method with a strong Wolfe search. It takes all points at once, and gains digits after Adam has stalled. Use it in float64.</source>
        <translation>Ein Quasi-Newton-Verfahren mit Liniensuche nach den starken Wolfe-Bedingungen. Es nimmt alle Punkte auf einmal und gewinnt weitere Stellen, wenn Adam stagniert. Verwenden Sie es mit float64.</translation>
    </message>
    <message>
        <source>condition &quot;%1&quot;</source>
        <translation>Bedingung &quot;%1&quot;</translation>
    </message>
    <message>
        <source>domain &quot;%1&quot;</source>
        <translation>Gebiet &quot;%1&quot;</translation>
    </message>
    <message>
        <source>unknown &quot;%1&quot;</source>
        <translation>Unbekannte &quot;%1&quot;</translation>
    </message>
    <message>
        <source>constant &quot;%1&quot;</source>
        <translation>Konstante &quot;%1&quot;</translation>
    </message>
    <message>
        <source>exact solution of &quot;%1&quot;</source>
        <translation>exakte Lösung von &quot;%1&quot;</translation>
    </message>
    <message>
        <source>node &quot;%1&quot;</source>
        <translation>Knoten &quot;%1&quot;</translation>
    </message>
    <message>
        <source>edge %1</source>
        <translation>Kante %1</translation>
    </message>
    <message>
        <source>stage %1</source>
        <translation>Phase %1</translation>
    </message>
    <message>
        <source>controller &quot;%1&quot;</source>
        <translation>Regler &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>shape &quot;%1&quot;</source>
        <translation>Form &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Epoch %1</source>
        <translation>Epoche %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Stage %1 of %2, step %3</source>
        <translation>Phase %1 von %2, Schritt %3</translation>
    </message>
    <message>
        <source>--unknown takes a name and a number, as k=0.5, not &quot;%1&quot;</source>
        <translation>--unknown erwartet einen Namen und eine Zahl, wie k=0.5, nicht &quot;%1&quot;</translation>
    </message>
    <message>
        <source>--formula takes a field and its formula, as u=sin(x), not &quot;%1&quot;</source>
        <translation>--formula erwartet ein Feld und seine Formel, wie u=sin(x), nicht &quot;%1&quot;</translation>
    </message>
    <message>
        <source>there is no formula to check; give one with --formula</source>
        <translation>es gibt keine Formel zu prüfen; geben Sie eine mit --formula an</translation>
    </message>
    <message>
        <source>the formulas fail %1 of the %2 conditions</source>
        <translation>die Formeln verletzen %1 der %2 Bedingungen</translation>
    </message>
    <message>
        <source>no condition could be checked; give what is missing with --formula or --unknown</source>
        <translation>keine Bedingung konnte geprüft werden; geben Sie das Fehlende mit --formula oder --unknown an</translation>
    </message>
    <message>
        <source>the run failed: %1</source>
        <translation>der Lauf ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>cannot write the output: %1</source>
        <translation>die Ausgabe kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>Weights (safetensors)</source>
        <translation>Gewichte (safetensors)</translation>
    </message>
    <message>
        <source>ONNX model</source>
        <translation>ONNX-Modell</translation>
    </message>
    <message>
        <source>Weights (NumPy)</source>
        <translation>Gewichte (NumPy)</translation>
    </message>
    <message>
        <source>C++ header</source>
        <translation>C++-Header</translation>
    </message>
    <message>
        <source>an integral cannot hold another; add an unknown for the inner one, and a condition that defines it</source>
        <translation>ein Integral darf kein weiteres enthalten; führen Sie für das innere eine Unbekannte ein und eine Bedingung, die sie definiert</translation>
    </message>
    <message>
        <source>an integral is one number, so only constants and unknowns may stand outside it; move the rest inside, or add an unknown that equals the integral</source>
        <translation>ein Integral ist eine einzelne Zahl, daher dürfen außerhalb nur Konstanten und Unbekannte stehen; ziehen Sie den Rest hinein, oder führen Sie eine Unbekannte ein, die dem Integral gleich ist</translation>
    </message>
    <message>
        <source>the equation must be linear in its integrals; write integral(u^2) = 4 for sqrt(integral(u^2)) = 2, and multiply a quotient out</source>
        <translation>die Gleichung muss in ihren Integralen linear sein; schreiben Sie integral(u^2) = 4 statt sqrt(integral(u^2)) = 2, und multiplizieren Sie bei einem Quotienten mit dem Nenner</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not defined yet; a definition may use only those before it</source>
        <translation>&quot;%1&quot; ist noch nicht definiert; eine Definition darf nur die vorangehenden verwenden</translation>
    </message>
    <message>
        <source>&quot;%1&quot; reads a field or an unknown, which this formula may not</source>
        <translation>&quot;%1&quot; liest ein Feld oder eine Unbekannte, was diese Formel nicht darf</translation>
    </message>
    <message>
        <source>&quot;%1&quot; belongs in the test of an if(), as in if(x &lt; 0.5, a, b)</source>
        <translation>&quot;%1&quot; gehört in den Test eines if(), wie in if(x &lt; 0.5, a, b)</translation>
    </message>
    <message>
        <source>a test compares with &lt;, &lt;=, &gt; or &gt;=, as in if(x &lt; 0.5, 1, 10)</source>
        <translation>ein Test vergleicht mit &lt;, &lt;=, &gt; oder &gt;=, wie in if(x &lt; 0.5, 1, 10)</translation>
    </message>
    <message>
        <source>opposite() reads fields, not coordinates of space or the normal; move them outside, as in nx*opposite(u_x)</source>
        <translation>opposite() liest Felder, nicht Raumkoordinaten oder die Normale; ziehen Sie diese heraus, wie in nx*opposite(u_x)</translation>
    </message>
    <message>
        <source>opposite() cannot hold an integral or another opposite()</source>
        <translation>opposite() darf weder ein Integral noch ein weiteres opposite() enthalten</translation>
    </message>
    <message>
        <source>%1() is taken over a domain, so only a condition may hold it</source>
        <translation>%1() wird über ein Gebiet gebildet und darf daher nur in einer Bedingung stehen</translation>
    </message>
    <message>
        <source>an integral is one number and has no derivative; differentiate inside it</source>
        <translation>ein Integral ist eine einzelne Zahl und hat keine Ableitung; leiten Sie innerhalb des Integrals ab</translation>
    </message>
    <message>
        <source>definitions and derivatives expand into more than %1 operations; simplify the expression, or add fields for its parts</source>
        <translation>Definitionen und Ableitungen ergeben mehr als %1 Operationen; vereinfachen Sie den Ausdruck, oder führen Sie Felder für seine Teile ein</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>The centre of one end.</source>
        <translation>Der Mittelpunkt des einen Endes.</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>The centre of the other end.</source>
        <translation>Der Mittelpunkt des anderen Endes.</translation>
    </message>
    <message>
        <source>The distance from the axis to the side.</source>
        <translation>Der Abstand von der Achse zum Mantel.</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Zylinder</translation>
    </message>
    <message>
        <source>A round rod with flat ends.</source>
        <translation>Ein runder Stab mit ebenen Enden.</translation>
    </message>
    <message>
        <source>a cylinder needs three coordinates, but there are %1; use a box or ball</source>
        <translation>ein Zylinder braucht drei Koordinaten, es gibt aber %1; verwenden Sie einen Quader oder eine Kugel</translation>
    </message>
    <message>
        <source>the two ends are in the same place; move one along the axis</source>
        <translation>die beiden Enden liegen an derselben Stelle; verschieben Sie eines entlang der Achse</translation>
    </message>
    <message>
        <source>Semi-axes</source>
        <translation>Halbachsen</translation>
    </message>
    <message>
        <source>Half its extent along each coordinate, before it is turned.</source>
        <translation>Die halbe Ausdehnung entlang jeder Koordinate, vor der Drehung.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>An ellipse or an ellipsoid.</source>
        <translation>Eine Ellipse oder ein Ellipsoid.</translation>
    </message>
    <message>
        <source>only an ellipse in a plane can be turned, by a finite angle</source>
        <translation>nur eine Ellipse in der Ebene lässt sich drehen, und zwar um einen endlichen Winkel</translation>
    </message>
    <message>
        <source>only points on the boundary of a shape have an opposite</source>
        <translation>nur Punkte auf dem Rand einer Form haben einen Gegenpunkt</translation>
    </message>
    <message>
        <source>a polygon takes vertices or a file, not both; clear one of them</source>
        <translation>ein Polygon nimmt Ecken oder eine Datei an, nicht beides; leeren Sie eine der Angaben</translation>
    </message>
    <message>
        <source>space, time and parameters may be %1 inputs in all, but there are %2</source>
        <translation>Raum, Zeit und Parameter dürfen zusammen %1 Eingaben sein, es sind aber %2</translation>
    </message>
    <message>
        <source>One corner more than there are coordinates, in any order.</source>
        <translation>Eine Ecke mehr, als es Koordinaten gibt, in beliebiger Reihenfolge.</translation>
    </message>
    <message>
        <source>Simplex</source>
        <translation>Simplex</translation>
    </message>
    <message>
        <source>A segment, a triangle or a tetrahedron.</source>
        <translation>Eine Strecke, ein Dreieck oder ein Tetraeder.</translation>
    </message>
    <message>
        <source>a simplex in these coordinates has %1 vertices, not %2</source>
        <translation>ein Simplex hat in diesen Koordinaten %1 Ecken, nicht %2</translation>
    </message>
    <message>
        <source>the vertices enclose nothing, since they share a point, a line or a plane; move one</source>
        <translation>die Ecken umschließen nichts, da sie in einem Punkt, auf einer Geraden oder in einer Ebene liegen; verschieben Sie eine</translation>
    </message>
    <message>
        <source>STL solid</source>
        <translation>STL-Körper</translation>
    </message>
    <message>
        <source>A solid from a CAD program.</source>
        <translation>Ein Körper aus einem CAD-Programm.</translation>
    </message>
    <message>
        <source>an STL solid needs three coordinates, but there are %1</source>
        <translation>ein STL-Körper braucht drei Koordinaten, es gibt aber %1</translation>
    </message>
    <message>
        <source>there is no file; choose an STL file</source>
        <translation>es ist keine Datei angegeben; wählen Sie eine STL-Datei</translation>
    </message>
    <message>
        <source>this is no STL file, or it is cut short; export it again as binary or ASCII STL</source>
        <translation>dies ist keine STL-Datei, oder sie ist unvollständig; exportieren Sie sie erneut als Binär- oder ASCII-STL</translation>
    </message>
    <message>
        <source>a mesh may have %1 triangles, but this has %2; coarsen it</source>
        <translation>ein Dreiecksnetz darf %1 Dreiecke haben, dieses hat aber %2; vergröbern Sie es</translation>
    </message>
    <message>
        <source>a vertex is not finite; export the mesh again</source>
        <translation>eine Ecke ist nicht endlich; exportieren Sie das Dreiecksnetz erneut</translation>
    </message>
    <message>
        <source>the mesh is not closed: the edge from (%1, %2, %3) to (%4, %5, %6) belongs to %7 of its triangles, not to 2; make it watertight</source>
        <translation>das Dreiecksnetz ist nicht geschlossen: Die Kante von (%1, %2, %3) nach (%4, %5, %6) gehört zu %7 seiner Dreiecke statt zu 2; machen Sie es wasserdicht</translation>
    </message>
    <message>
        <source>a vertex is beyond the limit of %1; choose a smaller scale</source>
        <translation>eine Ecke liegt jenseits der Grenze von %1; wählen Sie eine kleinere Skalierung</translation>
    </message>
    <message>
        <source>the mesh encloses nothing; export a solid body</source>
        <translation>das Dreiecksnetz umschließt nichts; exportieren Sie einen Volumenkörper</translation>
    </message>
    <message>
        <source>a vertex is two finite numbers; mend the row, or start it with # to skip it</source>
        <translation>eine Ecke besteht aus zwei endlichen Zahlen; korrigieren Sie die Zeile, oder beginnen Sie sie mit #, um sie zu überspringen</translation>
    </message>
    <message>
        <source>the columns are %1; name two of them %2 and %3, or keep only two</source>
        <translation>die Spalten sind %1; nennen Sie zwei davon %2 und %3, oder behalten Sie nur zwei</translation>
    </message>
    <message>
        <source>the columns &quot;%1&quot; and &quot;%2&quot; could both be &quot;%3&quot;; rename one</source>
        <translation>die Spalten &quot;%1&quot; und &quot;%2&quot; könnten beide &quot;%3&quot; sein; benennen Sie eine um</translation>
    </message>
    <message>
        <source>the row has %1 cells, but line %2 names %3 columns; give each column one name and one cell, and use decimal points between commas</source>
        <translation>die Zeile hat %1 Zellen, Zeile %2 nennt aber %3 Spalten; geben Sie jeder Spalte einen Namen und eine Zelle, und verwenden Sie zwischen Kommas Dezimalpunkte</translation>
    </message>
    <message>
        <source>the comma in &quot;%1&quot; may mark decimals or thousands; save the numbers with decimal points and no grouping</source>
        <translation>das Komma in &quot;%1&quot; kann Dezimalstellen oder Tausender abtrennen; speichern Sie die Zahlen mit Dezimalpunkt und ohne Tausendertrennzeichen</translation>
    </message>
    <message>
        <source>there are no rows of numbers; a table has a row of names and then numbers, separated by commas, semicolons, tabs or spaces</source>
        <translation>es gibt keine Zeilen mit Zahlen; eine Tabelle hat eine Zeile mit Namen und danach Zahlen, getrennt durch Kommas, Semikolons, Tabulatoren oder Leerzeichen</translation>
    </message>
    <message>
        <source>the columns have no names; add a first row such as &quot;x,y,u&quot;</source>
        <translation>die Spalten haben keine Namen; ergänzen Sie eine erste Zeile wie &quot;x,y,u&quot;</translation>
    </message>
    <message>
        <source>there are more than %1 columns</source>
        <translation>es gibt mehr als %1 Spalten</translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; could be &quot;%2&quot; or &quot;%3&quot;; give each its own column</source>
        <translation>die Spalte &quot;%1&quot; könnte &quot;%2&quot; oder &quot;%3&quot; sein; geben Sie beiden eine eigene Spalte</translation>
    </message>
    <message>
        <source>the cell in column &quot;%1&quot; is empty; fill it or remove the row</source>
        <translation>die Zelle in Spalte &quot;%1&quot; ist leer; füllen Sie sie, oder entfernen Sie die Zeile</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in column &quot;%2&quot; is not a finite number; write one such as -1234.5, with no grouping, or remove the row</source>
        <translation>&quot;%1&quot; in Spalte &quot;%2&quot; ist keine endliche Zahl; schreiben Sie eine wie -1234.5, ohne Tausendertrennzeichen, oder entfernen Sie die Zeile</translation>
    </message>
    <message>
        <source>&quot;%1&quot; on line %2 has a comma and &quot;%3&quot; on line %4 has a point; use one decimal mark throughout, and no grouping of thousands</source>
        <translation>&quot;%1&quot; in Zeile %2 hat ein Komma und &quot;%3&quot; in Zeile %4 einen Punkt; verwenden Sie durchgehend dasselbe Dezimalzeichen und keine Tausendertrennzeichen</translation>
    </message>
    <message>
        <source>a table cannot come from a pipe; save it as a file</source>
        <translation>eine Tabelle kann nicht aus einer Pipe gelesen werden; speichern Sie sie als Datei</translation>
    </message>
    <message>
        <source>two nodes would call their weights &quot;%1&quot;; rename one of them</source>
        <translation>zwei Knoten würden ihre Gewichte &quot;%1&quot; nennen; benennen Sie einen davon um</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Eingefroren</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Gradient</translation>
    </message>
    <message>
        <source>Gradient formula</source>
        <translation>Gradientenformel</translation>
    </message>
    <message>
        <source>a formula node takes and gives at most %1 features</source>
        <translation>ein Formelknoten nimmt und liefert höchstens %1 Merkmale</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exakt</translation>
    </message>
    <message>
        <source>Straight through</source>
        <translation>Durchreichen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Backward graph</source>
        <translation>Rückwärtsgraph</translation>
    </message>
    <message>
        <source>derived</source>
        <translation>abgeleitet</translation>
    </message>
    <message>
        <source>Allow loops</source>
        <translation>Schleifen erlauben</translation>
    </message>
    <message>
        <source>Starting weights</source>
        <translation>Startgewichte</translation>
    </message>
    <message>
        <source>Dense layers, one after another.</source>
        <translation>Dense-Schichten, eine nach der anderen.</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptiv</translation>
    </message>
    <message>
        <source>Dense layers, each with a trainable slope in its activation.</source>
        <translation>Dense-Schichten, jede mit einer trainierbaren Steigung in ihrer Aktivierung.</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Residual</translation>
    </message>
    <message>
        <source>A dense layer, then that many blocks of two layers with a skip connection.</source>
        <translation>Eine Dense-Schicht, dann so viele Blöcke aus zwei Schichten mit einer Skip-Verbindung.</translation>
    </message>
    <message>
        <source>Modified MLP</source>
        <translation>Modifiziertes MLP</translation>
    </message>
    <message>
        <source>Layers that each blend two encodings of the input.</source>
        <translation>Schichten, die jeweils zwei Kodierungen der Eingabe mischen.</translation>
    </message>
    <message>
        <source>PirateNet</source>
        <translation>PirateNet</translation>
    </message>
    <message>
        <source>Fourier features, then that many blocks of three layers, which start as the identity.</source>
        <translation>Fourier-Merkmale, dann so viele Blöcke aus drei Schichten, die als Identität beginnen.</translation>
    </message>
    <message>
        <source>SIREN</source>
        <translation>SIREN</translation>
    </message>
    <message>
        <source>Sine layers of high frequency, for solutions with fine detail.</source>
        <translation>Sinusschichten hoher Frequenz, für Lösungen mit feinen Details.</translation>
    </message>
    <message>
        <source>listed points and tables have no length or area; use mean()</source>
        <translation>aufgelistete Punkte und Tabellen haben weder Länge noch Fläche; verwenden Sie mean()</translation>
    </message>
    <message>
        <source>the integral is taken over %1 too, not for each %1; hold %1 in the domain if it is meant for one value</source>
        <translation>das Integral wird auch über %1 gebildet, nicht für jedes %1; halten Sie %1 im Gebiet fest, wenn es für einen Wert gelten soll</translation>
    </message>
    <message>
        <source>only an equation without integrals on an interior can have a gradient weight; set it to 0</source>
        <translation>nur eine Gleichung ohne Integrale auf einem Inneren kann ein Gradientengewicht haben; setzen Sie es auf 0</translation>
    </message>
    <message>
        <source>a gradient weight differentiates the equation once more, but %1</source>
        <translation>ein Gradientengewicht leitet die Gleichung ein weiteres Mal ab, aber %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a name; begin with a letter, and go on with letters, digits and underscores</source>
        <translation>&quot;%1&quot; ist kein Name; beginnen Sie mit einem Buchstaben, gefolgt von Buchstaben, Ziffern und Unterstrichen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already the name of %2; choose another</source>
        <translation>&quot;%1&quot; bezeichnet bereits %2; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>a coordinate</source>
        <translation>eine Koordinate</translation>
    </message>
    <message>
        <source>time</source>
        <translation>die Zeit</translation>
    </message>
    <message>
        <source>a parameter</source>
        <translation>einen Parameter</translation>
    </message>
    <message>
        <source>a field</source>
        <translation>ein Feld</translation>
    </message>
    <message>
        <source>a constant</source>
        <translation>eine Konstante</translation>
    </message>
    <message>
        <source>an unknown</source>
        <translation>eine Unbekannte</translation>
    </message>
    <message>
        <source>a definition</source>
        <translation>eine Definition</translation>
    </message>
    <message>
        <source>the maximum %1 must be above the minimum %2</source>
        <translation>das Maximum %1 muss über dem Minimum %2 liegen</translation>
    </message>
    <message>
        <source>the start %1 lies outside the bounds</source>
        <translation>der Startwert %1 liegt außerhalb der Grenzen</translation>
    </message>
    <message>
        <source>its value is not a finite number</source>
        <translation>der Wert ist keine endliche Zahl</translation>
    </message>
    <message>
        <source>there is no field &quot;%1&quot;; the fields are %2</source>
        <translation>es gibt kein Feld &quot;%1&quot;; die Felder sind %2</translation>
    </message>
    <message>
        <source>name at least one coordinate; a single number to be found is an unknown</source>
        <translation>nennen Sie mindestens eine Koordinate; eine einzelne gesuchte Zahl ist eine Unbekannte</translation>
    </message>
    <message>
        <source>there are %1, but the limit is %2</source>
        <translation>es sind %1, die Grenze ist aber %2</translation>
    </message>
    <message>
        <source>choose the file that holds the table</source>
        <translation>wählen Sie die Datei, die die Tabelle enthält</translation>
    </message>
    <message>
        <source>a domain of this kind does not use it</source>
        <translation>ein Gebiet dieser Art verwendet diese Angabe nicht</translation>
    </message>
    <message>
        <source>a problem without space has no boundary and no parts; for the initial state, take the interior at the first time</source>
        <translation>eine Aufgabe ohne Raum hat weder Rand noch Teile; nehmen Sie für den Anfangszustand das Innere zum ersten Zeitpunkt</translation>
    </message>
    <message>
        <source>only an interior can leave a part out, as &quot;%1&quot; does; list the parts that this domain covers</source>
        <translation>nur ein Inneres kann einen Teil auslassen, wie es &quot;%1&quot; tut; führen Sie die Teile auf, die dieses Gebiet umfasst</translation>
    </message>
    <message>
        <source>the shape has no part &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation>die Form hat keinen Teil &quot;%1&quot;; der ähnlichste ist &quot;%2&quot;</translation>
    </message>
    <message>
        <source>it holds no point; an interface is where the surface of a part runs inside the shape</source>
        <translation>es enthält keinen Punkt; eine Grenzfläche liegt dort, wo die Oberfläche eines Teils im Inneren der Form verläuft</translation>
    </message>
    <message>
        <source>it holds no point; check that its parts and held coordinates lie in the shape and in the span of time</source>
        <translation>es enthält keinen Punkt; prüfen Sie, ob seine Teile und festgehaltenen Koordinaten in der Form und in der Zeitspanne liegen</translation>
    </message>
    <message>
        <source>it holds no point; list at least one</source>
        <translation>es enthält keinen Punkt; geben Sie mindestens einen an</translation>
    </message>
    <message>
        <source>point %1 has %2 numbers, but needs %3 (%4)</source>
        <translation>Punkt %1 hat %2 Zahlen, braucht aber %3 (%4)</translation>
    </message>
    <message>
        <source>no column of the table is used</source>
        <translation>keine Spalte der Tabelle wird verwendet</translation>
    </message>
    <message>
        <source>%1 of its %2 points have %3 outside %4 to %5; check the units</source>
        <translation>bei %1 seiner %2 Punkte liegt %3 außerhalb von %4 bis %5; prüfen Sie die Einheiten</translation>
    </message>
    <message>
        <source>a condition uses it, so give it a sampler</source>
        <translation>eine Bedingung verwendet es, geben Sie ihm also eine Punktverteilung</translation>
    </message>
    <message>
        <source>&quot;%1&quot; sampled</source>
        <translation>&quot;%1&quot; mit Punktverteilung</translation>
    </message>
    <message>
        <source>&quot;%1&quot; not sampled</source>
        <translation>&quot;%1&quot; ohne Punktverteilung</translation>
    </message>
    <message>
        <source>%1 (domains: %2)</source>
        <translation>%1 (Gebiete: %2)</translation>
    </message>
    <message>
        <source>Interface</source>
        <translation>Grenzfläche</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Gradient weight</source>
        <translation>Gradientengewicht</translation>
    </message>
    <message>
        <source>Above 0, the derivatives of its residual are trained to vanish too, with this weight relative to the condition&apos;s. It can help where points are few.</source>
        <translation>Über 0 werden auch die Ableitungen des Residuums auf null trainiert, mit diesem Gewicht relativ zu dem der Bedingung. Das kann bei wenigen Punkten helfen.</translation>
    </message>
    <message>
        <source>Periodic in</source>
        <translation>Periodisch in</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Depends on</source>
        <translation>Hängt ab von</translation>
    </message>
    <message>
        <source>For a field that varies with only some inputs, their names: x for an unknown conductivity k(x) in a problem with time.</source>
        <translation>Für ein Feld, das nur von einigen Eingaben abhängt, deren Namen: x für eine unbekannte Leitfähigkeit k(x) in einer zeitabhängigen Aufgabe.</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>Definitionen</translation>
    </message>
    <message>
        <source>Reference columns</source>
        <translation>Referenzspalten</translation>
    </message>
    <message>
        <source>condition &quot;%1&quot; is NaN (not a number) at %2</source>
        <translation>die Bedingung &quot;%1&quot; ist NaN (keine Zahl) bei %2</translation>
    </message>
    <message>
        <source>condition &quot;%1&quot; has no finite derivative at %2</source>
        <translation>die Bedingung &quot;%1&quot; hat bei %2 keine endliche Ableitung</translation>
    </message>
    <message>
        <source>condition &quot;%1&quot; grew to %3 at %2</source>
        <translation>die Bedingung &quot;%1&quot; ist bei %2 auf %3 angewachsen</translation>
    </message>
    <message>
        <source>the checkpoint is of another network</source>
        <translation>der Checkpoint gehört zu einem anderen Netz</translation>
    </message>
    <message>
        <source>a shape needs coordinates of space</source>
        <translation>eine Form braucht Raumkoordinaten</translation>
    </message>
    <message>
        <source>there is no shape; add a box, a ball or a polygon</source>
        <translation>es gibt keine Form; fügen Sie einen Quader, eine Kugel oder ein Polygon hinzu</translation>
    </message>
    <message>
        <source>give it a name</source>
        <translation>vergeben Sie einen Namen</translation>
    </message>
    <message>
        <source>the name is used twice; choose another</source>
        <translation>der Name wird zweimal verwendet; wählen Sie einen anderen</translation>
    </message>
    <message>
        <source>there is no domain yet; add one</source>
        <translation>es gibt noch kein Gebiet; fügen Sie eines hinzu</translation>
    </message>
    <message>
        <source>there is no domain &quot;%1&quot;; the domains are %2</source>
        <translation>es gibt kein Gebiet &quot;%1&quot;; die Gebiete sind %2</translation>
    </message>
    <message>
        <source>there is no condition; add the equation to solve</source>
        <translation>es gibt keine Bedingung; fügen Sie die zu lösende Gleichung hinzu</translation>
    </message>
    <message>
        <source>every weight is 0, so there is nothing to train on</source>
        <translation>alle Gewichte sind 0, daher gibt es nichts zu trainieren</translation>
    </message>
    <message>
        <source>no condition uses it, so training cannot find it</source>
        <translation>keine Bedingung verwendet sie, daher kann das Training sie nicht bestimmen</translation>
    </message>
    <message>
        <source>there is no column &quot;%1&quot;; the columns are %2</source>
        <translation>es gibt keine Spalte &quot;%1&quot;; die Spalten sind %2</translation>
    </message>
    <message>
        <source>the table has columns for several values of %1, which nothing reads; let %1 be a coordinate or a parameter, or export one value</source>
        <translation>die Tabelle hat Spalten für mehrere Werte von %1, das nirgends gelesen wird; machen Sie %1 zu einer Koordinate oder einem Parameter, oder exportieren Sie nur einen Wert</translation>
    </message>
    <message>
        <source>the table has no rows</source>
        <translation>die Tabelle hat keine Zeilen</translation>
    </message>
    <message>
        <source>there is no column &quot;%1&quot; at %2</source>
        <translation>es gibt keine Spalte &quot;%1&quot; bei %2</translation>
    </message>
    <message>
        <source>the reference&apos;s columns name &quot;%1&quot;, which is neither a coordinate nor a field</source>
        <translation>die Referenzspalten nennen &quot;%1&quot;, das weder eine Koordinate noch ein Feld ist</translation>
    </message>
    <message>
        <source>no column is named after a field (%1); the columns are %2</source>
        <translation>keine Spalte ist nach einem Feld benannt (%1); die Spalten sind %2</translation>
    </message>
    <message>
        <source>Differential equations, and the conditions that fix their solution.</source>
        <translation>Differentialgleichungen und die Bedingungen, die ihre Lösung festlegen.</translation>
    </message>
    <message>
        <source>the problem is periodic in %1, but the network&apos;s %2 is not; let %1 reach it only through a periodic node, whose period is %3 before any scaling</source>
        <translation>die Aufgabe ist periodisch in %1, das %2 des Netzes aber nicht; führen Sie %1 nur über einen periodischen Knoten dorthin, dessen Periode vor jeder Skalierung %3 ist</translation>
    </message>
    <message>
        <source>it uses an unknown, which the network cannot read</source>
        <translation>sie verwendet eine Unbekannte, die das Netz nicht lesen kann</translation>
    </message>
    <message>
        <source>it must give one field by a formula, as u = sin(x) does</source>
        <translation>sie muss ein Feld durch eine Formel angeben, wie u = sin(x)</translation>
    </message>
    <message>
        <source>a derivative can be exact only across a face of a box, or at one time</source>
        <translation>eine Ableitung kann nur senkrecht zu einer Randfläche eines Quaders oder zu einem einzelnen Zeitpunkt exakt sein</translation>
    </message>
    <message>
        <source>its field would be exact in more than %1 places</source>
        <translation>ihr Feld wäre an mehr als %1 Stellen exakt</translation>
    </message>
    <message>
        <source>a network cannot compute %1</source>
        <translation>ein Netz kann %1 nicht berechnen</translation>
    </message>
    <message>
        <source>the kink of %1 would run through the whole solution</source>
        <translation>der Knick von %1 würde sich durch die ganze Lösung ziehen</translation>
    </message>
    <message>
        <source>its formula is not finite all over the problem</source>
        <translation>ihre Formel ist nicht überall in der Aufgabe endlich</translation>
    </message>
    <message>
        <source>its formula or its place does not repeat smoothly in %1, so the solution would not be periodic</source>
        <translation>ihre Formel oder ihr Ort wiederholt sich in %1 nicht glatt, daher wäre die Lösung nicht periodisch</translation>
    </message>
    <message>
        <source>it would make %1 depend on %2</source>
        <translation>sie würde %1 von %2 abhängig machen</translation>
    </message>
    <message>
        <source>a derivative can be exact only where the field&apos;s value and its lower derivatives are exact too</source>
        <translation>eine Ableitung kann nur dort exakt sein, wo auch der Wert des Feldes und seine niedrigeren Ableitungen exakt sind</translation>
    </message>
    <message>
        <source>the formulas of its field&apos;s exact conditions are not finite on it</source>
        <translation>die Formeln der exakten Bedingungen ihres Feldes sind dort nicht endlich</translation>
    </message>
    <message>
        <source>it disagrees with another exact condition where the two meet</source>
        <translation>sie widerspricht einer anderen exakten Bedingung, wo beide aufeinandertreffen</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Abgeschlossen</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>the problem has no unknown &quot;%1&quot;</source>
        <translation>die Aufgabe hat keine Unbekannte &quot;%1&quot;</translation>
    </message>
    <message>
        <source>formula of &quot;%1&quot;</source>
        <translation>Formel von &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the problem says that %1 does not depend on %2</source>
        <translation>laut Aufgabe hängt %1 nicht von %2 ab</translation>
    </message>
    <message>
        <source>%1_%2 periodic in %2</source>
        <translation>%1_%2 periodisch in %2</translation>
    </message>
    <message>
        <source>%1 periodic in %2</source>
        <translation>%1 periodisch in %2</translation>
    </message>
    <message>
        <source>holds</source>
        <translation>erfüllt</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>verletzt</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>nicht geprüft</translation>
    </message>
    <message>
        <source>it cannot be written: %1</source>
        <translation>Schreiben nicht möglich: %1</translation>
    </message>
    <message>
        <source>with %1 parameters and %2 residuals it needs %3 GB, and the limit is %4 GB; choose a smaller network, fewer points or another optimiser</source>
        <translation>mit %1 Parametern und %2 Residuen sind %3 GB nötig, die Grenze ist aber %4 GB; wählen Sie ein kleineres Netz, weniger Punkte oder einen anderen Optimierer</translation>
    </message>
    <message>
        <source>one of its faces lies in a plane or sphere that meets the shape elsewhere too; only straight edges in two dimensions can be exact in part</source>
        <translation>eine ihrer Randflächen liegt in einer Ebene oder Kugelfläche, die die Form auch anderswo trifft; nur gerade Kanten in zwei Dimensionen können teilweise exakt sein</translation>
    </message>
    <message>
        <source>one of its faces is neither flat nor part of a ball</source>
        <translation>eine ihrer Randflächen ist weder eben noch Teil einer Kugel</translation>
    </message>
    <message>
        <source>it has more than %1 faces</source>
        <translation>sie hat mehr als %1 Randflächen</translation>
    </message>
    <message>
        <source>the gap behind one of its edges is too narrow</source>
        <translation>die Lücke hinter einer ihrer Kanten ist zu schmal</translation>
    </message>
    <message>
        <source>its domain must be faces of the boundary at all times, or the whole interior with one coordinate held, such as t = 0</source>
        <translation>ihr Gebiet muss aus Randflächen zu allen Zeiten bestehen oder das ganze Innere mit einer festgehaltenen Koordinate sein, etwa t = 0</translation>
    </message>
    <message>
        <source>the error of &quot;%1&quot; is not known; give it an exact formula or a reference table</source>
        <translation>der Fehler von &quot;%1&quot; ist nicht bekannt; geben Sie eine exakte Formel oder eine Referenztabelle dafür an</translation>
    </message>
    <message>
        <source>it has changed since the run began; start a new run</source>
        <translation>seit Beginn des Laufs geändert; starten Sie einen neuen Lauf</translation>
    </message>
    <message>
        <source>it is not empty; resume the run that it holds, or choose another folder</source>
        <translation>er ist nicht leer; setzen Sie den darin enthaltenen Lauf fort, oder wählen Sie einen anderen Ordner</translation>
    </message>
    <message>
        <source>the folder cannot be made: %1</source>
        <translation>der Ordner kann nicht angelegt werden: %1</translation>
    </message>
    <message>
        <source>it is not a run folder: it has no %1</source>
        <translation>dies ist kein Ordner eines Laufs: %1 fehlt</translation>
    </message>
    <message>
        <source>it has changed since the run began, and a resumed run may change only its budgets; undo the change, or start a new run</source>
        <translation>seit Beginn des Laufs geändert, doch ein fortgesetzter Lauf darf nur seine Budgets ändern; machen Sie die Änderung rückgängig, oder starten Sie einen neuen Lauf</translation>
    </message>
    <message>
        <source>there was no time for all metrics; test the run to get them</source>
        <translation>die Zeit reichte nicht für alle Metriken; testen Sie den Lauf, um sie zu erhalten</translation>
    </message>
    <message>
        <source>%1 steps in %2 s: %3</source>
        <translation>%1 Schritte in %2 s: %3</translation>
    </message>
    <message>
        <source>Do not trust this result: on points that it never trained on, the residual of &quot;%1&quot; is %2 of its terms. Train for longer, or check that the conditions agree with each other.</source>
        <translation>Vertrauen Sie diesem Ergebnis nicht: An Punkten, auf denen nie trainiert wurde, beträgt das Residuum von &quot;%1&quot; %2 der Größe seiner Terme. Trainieren Sie länger, oder prüfen Sie, ob die Bedingungen miteinander verträglich sind.</translation>
    </message>
    <message>
        <source>Do not trust this result: there is no boundary condition, initial condition or measurement, so it is one solution of many.</source>
        <translation>Vertrauen Sie diesem Ergebnis nicht: Es gibt keine Randbedingung, Anfangsbedingung oder Messung, daher ist es nur eine von vielen Lösungen.</translation>
    </message>
    <message>
        <source>On points that it never trained on, the equations hold to %1 of their terms.</source>
        <translation>An Punkten, auf denen nie trainiert wurde, sind die Gleichungen bis auf %1 der Größe ihrer Terme erfüllt.</translation>
    </message>
    <message>
        <source>converged: the loss on fresh points no longer falls</source>
        <translation>konvergiert: Der Verlust an neuen Punkten fällt nicht mehr</translation>
    </message>
    <message>
        <source>epoch %1: %2</source>
        <translation>Epoche %1: %2</translation>
    </message>
    <message>
        <source>epoch %1: all times are learnt, and the steepness rises to %2</source>
        <translation>Epoche %1: Alle Zeiten sind gelernt, und die Steilheit steigt auf %2</translation>
    </message>
    <message>
        <source>it orders the points by time, but the problem has none; remove it, or give the problem a time span</source>
        <translation>er ordnet die Punkte nach der Zeit, die Aufgabe hat aber keine; entfernen Sie ihn, oder geben Sie der Aufgabe eine Zeitspanne</translation>
    </message>
    <message>
        <source>&quot;%1&quot; weighs the points already; keep one of the two</source>
        <translation>&quot;%1&quot; gewichtet die Punkte bereits; behalten Sie nur einen der beiden</translation>
    </message>
    <message>
        <source>its new points have no weights for an epoch; list it before &quot;%1&quot;</source>
        <translation>seine neuen Punkte haben eine Epoche lang keine Gewichte; führen Sie ihn vor &quot;%1&quot; auf</translation>
    </message>
    <message>
        <source>training on %1 of %2 windows of time</source>
        <translation>Training auf %1 von %2 Zeitfenstern</translation>
    </message>
    <message>
        <source>the checkpoint is in stage %1, but the project has %2</source>
        <translation>der Checkpoint ist in Phase %1, das Projekt hat aber nur %2</translation>
    </message>
    <message>
        <source>stopped on request</source>
        <translation>auf Wunsch gestoppt</translation>
    </message>
    <message>
        <source>its budget is used</source>
        <translation>das Budget ist aufgebraucht</translation>
    </message>
    <message>
        <source>stage %1 (%2) ended after %3 steps: %4</source>
        <translation>Phase %1 (%2) endete nach %3 Schritten: %4</translation>
    </message>
    <message>
        <source>there is no run to resume in %1; name one with --out, or leave out --resume</source>
        <translation>in %1 gibt es keinen Lauf zum Fortsetzen; nennen Sie einen mit --out, oder lassen Sie --resume weg</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used; write the words and, or, and abs() for a magnitude</source>
        <translation>&quot;%1&quot; ist nicht erlaubt; schreiben Sie die Wörter and und or sowie abs() für einen Betrag</translation>
    </message>
    <message>
        <source>%1 reads the opposite side of the shape, which only a boundary domain has</source>
        <translation>%1 liest die gegenüberliegende Seite der Form, die nur ein Randgebiet hat</translation>
    </message>
    <message>
        <source>write if(test, value, other value), as in if(x &lt; 0.5, 1, 10)</source>
        <translation>schreiben Sie if(Test, Wert, anderer Wert), wie in if(x &lt; 0.5, 1, 10)</translation>
    </message>
    <message>
        <source>the formula would be longer than %1 characters</source>
        <translation>die Formel wäre länger als %1 Zeichen</translation>
    </message>
    <message>
        <source>the clipboard holds no nodes; copy some first</source>
        <translation>die Zwischenablage enthält keine Knoten; kopieren Sie zuerst welche</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already names a coordinate, a constant or another feature; choose another name</source>
        <translation>&quot;%1&quot; bezeichnet bereits eine Koordinate, eine Konstante oder ein anderes Merkmal; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>a network cannot compute %1; write the formula without it</source>
        <translation>ein Netz kann %1 nicht berechnen; schreiben Sie die Formel ohne diese Funktion</translation>
    </message>
    <message>
        <source>a formula has the values of its input, but not their derivatives; put those in a condition</source>
        <translation>eine Formel kennt die Werte ihrer Eingabe, aber nicht deren Ableitungen; schreiben Sie diese in eine Bedingung</translation>
    </message>
    <message>
        <source>Adaptive activation</source>
        <translation>Adaptive Aktivierung</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Verstärkung</translation>
    </message>
    <message>
        <source>Multiplies the random weights that training starts from. Raise it in the first layer for a solution with fine detail; 0 starts the layer at zero.</source>
        <translation>Multipliziert die zufälligen Gewichte, mit denen das Training beginnt. Erhöhen Sie den Wert in der ersten Schicht für eine Lösung mit feinen Details; bei 0 beginnt die Schicht bei null.</translation>
    </message>
    <message>
        <source>Bias spread</source>
        <translation>Bias-Streuung</translation>
    </message>
    <message>
        <source>Omega</source>
        <translation>Omega</translation>
    </message>
    <message>
        <source>The factor inside the sine. In the first layer it sets the range of frequencies: lower it for a smooth solution.</source>
        <translation>Der Faktor im Sinus. In der ersten Schicht legt er den Frequenzbereich fest: Senken Sie ihn für eine glatte Lösung.</translation>
    </message>
    <message>
        <source>First layer</source>
        <translation>Erste Schicht</translation>
    </message>
    <message>
        <source>SIREN layer</source>
        <translation>SIREN-Schicht</translation>
    </message>
    <message>
        <source>sin(omega (W x + b)), with first weights that keep deep stacks trainable.</source>
        <translation>sin(omega (W x + b)), mit Anfangsgewichten, die tiefe Stapel trainierbar halten.</translation>
    </message>
    <message>
        <source>Residual block</source>
        <translation>Residualblock</translation>
    </message>
    <message>
        <source>Its input plus two dense layers of the same width. It keeps deep networks trainable.</source>
        <translation>Seine Eingabe plus zwei Dense-Schichten derselben Breite. Er hält tiefe Netze trainierbar.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Dense layers whose outputs z each blend two encodings of the input: (1 - z) u + z v.</source>
        <translation>Dense-Schichten, deren Ausgaben z jeweils zwei Kodierungen der Eingabe mischen: (1 - z) u + z v.</translation>
    </message>
    <message>
        <source>Gated blocks as wide as its input, which start as the identity and deepen as they train. Put Fourier features before it.</source>
        <translation>Blöcke mit Gates, so breit wie die Eingabe, die als Identität beginnen und im Training an Tiefe gewinnen. Setzen Sie Fourier-Merkmale davor.</translation>
    </message>
    <message>
        <source>Periods</source>
        <translation>Perioden</translation>
    </message>
    <message>
        <source>Harmonics</source>
        <translation>Harmonische</translation>
    </message>
    <message>
        <source>How many multiples k of the lowest frequency are given. Raise it for a solution with fine detail.</source>
        <translation>Wie viele Vielfache k der niedrigsten Frequenz geliefert werden. Erhöhen Sie den Wert für eine Lösung mit feinen Details.</translation>
    </message>
    <message>
        <source>Periodic features</source>
        <translation>Periodische Merkmale</translation>
    </message>
    <message>
        <source>Replaces each feature x by the sine and cosine of 2π k x / period, which makes all that follows exactly periodic.</source>
        <translation>Ersetzt jedes Merkmal x durch Sinus und Kosinus von 2π k x / Periode, wodurch alles Folgende exakt periodisch wird.</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>Formeln</translation>
    </message>
    <message>
        <source>Computes formulas of its input, the coordinates and the problem&apos;s constants. Put it last to build what you know of the solution into the network.</source>
        <translation>Berechnet Formeln aus der Eingabe, den Koordinaten und den Konstanten der Aufgabe. Setzen Sie den Knoten ans Ende, um Ihr Wissen über die Lösung ins Netz einzubauen.</translation>
    </message>
    <message>
        <source>First damping</source>
        <translation>Anfangsdämpfung</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>Korrekturen</translation>
    </message>
    <message>
        <source>Levenberg-Marquardt</source>
        <translation>Levenberg-Marquardt</translation>
    </message>
    <message>
        <source>Damped Gauss-Newton steps on all points at once. The most accurate for up to a few thousand parameters. Use it in float64.</source>
        <translation>Gedämpfte Gauß-Newton-Schritte auf allen Punkten zugleich. Am genauesten bei bis zu einigen tausend Parametern. Verwenden Sie es mit float64.</translation>
    </message>
    <message>
        <source>Self-scaled BFGS</source>
        <translation>Selbstskaliertes BFGS</translation>
    </message>
    <message>
        <source>BFGS with the whole inverse Hessian, scaled at every step. It gains far more digits than L-BFGS, for up to about ten thousand parameters. Use it in float64.</source>
        <translation>BFGS mit der vollständigen inversen Hesse-Matrix, die in jedem Schritt skaliert wird. Es gewinnt weit mehr Stellen als L-BFGS, bei bis zu etwa zehntausend Parametern. Verwenden Sie es mit float64.</translation>
    </message>
    <message>
        <source>Self-scaled Broyden</source>
        <translation>Selbstskaliertes Broyden</translation>
    </message>
    <message>
        <source>Like self-scaled BFGS, but it chooses each update from Broyden&apos;s family. Usually the better of the two, at the same cost. Use it in float64.</source>
        <translation>Wie selbstskaliertes BFGS, wählt aber jede Aktualisierung aus der Broyden-Familie. Meist das bessere der beiden, bei gleichem Aufwand. Verwenden Sie es mit float64.</translation>
    </message>
    <message>
        <source>Largest side</source>
        <translation>Längste Seite</translation>
    </message>
    <message>
        <source>SOAP</source>
        <translation>SOAP</translation>
    </message>
    <message>
        <source>Adam along the principal directions of each layer&apos;s gradients. It gains more digits than Adam, takes batches, and suits networks that are too large for the second-order methods.</source>
        <translation>Adam entlang der Hauptrichtungen der Gradienten jeder Schicht. Es gewinnt mehr Stellen als Adam, arbeitet mit Batches und eignet sich für Netze, die für Verfahren zweiter Ordnung zu groß sind.</translation>
    </message>
    <message>
        <source>it depends on no field or unknown, so training cannot affect it</source>
        <translation>sie hängt von keinem Feld und keiner Unbekannten ab, daher kann das Training sie nicht beeinflussen</translation>
    </message>
    <message>
        <source>it depends on no field or unknown; if a column has the name of a field, give it another name under the domain&apos;s columns</source>
        <translation>sie hängt von keinem Feld und keiner Unbekannten ab; falls eine Spalte wie ein Feld heißt, geben Sie ihr unter den Spalten des Gebiets einen anderen Namen</translation>
    </message>
    <message>
        <source>there is no coordinate and no time; add one of them</source>
        <translation>es gibt weder eine Koordinate noch eine Zeit; fügen Sie eine von beiden hinzu</translation>
    </message>
    <message>
        <source>there is no field; name the function to solve for, as u</source>
        <translation>es gibt kein Feld; benennen Sie die gesuchte Funktion, etwa u</translation>
    </message>
    <message>
        <source>the end %1 must come after the start %2</source>
        <translation>das Ende %1 muss nach dem Anfang %2 liegen</translation>
    </message>
    <message>
        <source>there is no column &quot;%1&quot; for %2; the columns are %3</source>
        <translation>es gibt keine Spalte &quot;%1&quot; für %2; die Spalten sind %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is declared already; call the column %1_data, and write %1 = %1_data</source>
        <translation>&quot;%1&quot; ist bereits deklariert; nennen Sie die Spalte %1_data, und schreiben Sie %1 = %1_data</translation>
    </message>
    <message>
        <source>parameter &quot;%1&quot;</source>
        <translation>Parameter &quot;%1&quot;</translation>
    </message>
    <message>
        <source>definition &quot;%1&quot;</source>
        <translation>Definition &quot;%1&quot;</translation>
    </message>
    <message>
        <source>inputs of the field &quot;%1&quot;</source>
        <translation>Eingaben des Feldes &quot;%1&quot;</translation>
    </message>
    <message>
        <source>it is not a checkpoint of format %1, which this Ansatz reads</source>
        <translation>dies ist kein Checkpoint im Format %1, das diese Version von Ansatz liest</translation>
    </message>
    <message>
        <source>it cannot be exact: %1; turn Exact off to train it instead</source>
        <translation>sie kann nicht exakt sein: %1; schalten Sie „Exakt“ aus, um sie stattdessen zu trainieren</translation>
    </message>
    <message>
        <source>%1 has no formula</source>
        <translation>%1 hat keine Formel</translation>
    </message>
    <message>
        <source>%1 has no value</source>
        <translation>%1 hat keinen Wert</translation>
    </message>
    <message>
        <source>it is not sampled; give it a sampler</source>
        <translation>es werden keine Punkte gezogen; geben Sie eine Punktverteilung an</translation>
    </message>
    <message>
        <source>the run has no points in this share; give a file of points instead</source>
        <translation>der Lauf hat in diesem Anteil keine Punkte; geben Sie stattdessen eine Datei mit Punkten an</translation>
    </message>
    <message>
        <source>the run has no points in this share</source>
        <translation>der Lauf hat in diesem Anteil keine Punkte</translation>
    </message>
    <message>
        <source>training on the first %1% of the time span</source>
        <translation>Training auf den ersten %1 % der Zeitspanne</translation>
    </message>
    <message>
        <source>the measurements look noisy, so their weight is lowered</source>
        <translation>die Messungen wirken verrauscht, daher wird ihr Gewicht gesenkt</translation>
    </message>
    <message>
        <source>stalled far from a solution; starting again from other weights</source>
        <translation>weit von einer Lösung entfernt stagniert; Neustart mit anderen Gewichten</translation>
    </message>
    <message>
        <source>going on with the best of %1 attempts</source>
        <translation>weiter mit dem besten von %1 Versuchen</translation>
    </message>
    <message>
        <source>grown to %1 parameters and %2 training points</source>
        <translation>auf %1 Parameter und %2 Trainingspunkte gewachsen</translation>
    </message>
    <message>
        <source>First width</source>
        <translation>Anfangsbreite</translation>
    </message>
    <message>
        <source>First horizon</source>
        <translation>Anfangshorizont</translation>
    </message>
    <message>
        <source>Growing domains</source>
        <translation>Wachsende Gebiete</translation>
    </message>
    <message>
        <source>Most residuals</source>
        <translation>Max. Residuen</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Neustarts</translation>
    </message>
    <message>
        <source>Adaptation</source>
        <translation>Anpassung</translation>
    </message>
    <message>
        <source>Draws new points where the residual is high, adds points and units when they run short, and ends the run when nothing more can be gained. It suits Levenberg-Marquardt.</source>
        <translation>Zieht neue Punkte, wo das Residuum hoch ist, fügt bei Bedarf Punkte und Neuronen hinzu und beendet den Lauf, wenn nichts mehr zu gewinnen ist. Passt zu Levenberg-Marquardt.</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>Decay</source>
        <translation>Abklingfaktor</translation>
    </message>
    <message>
        <source>Residual-based attention</source>
        <translation>Residuenbasierte Attention</translation>
    </message>
    <message>
        <source>Multiplies each point&apos;s residual by a running sum of its relative size, so that training attends to the places that stay wrong.</source>
        <translation>Multipliziert das Residuum jedes Punkts mit einer laufenden Summe seiner relativen Größe, damit sich das Training auf die Stellen richtet, die falsch bleiben.</translation>
    </message>
    <message>
        <source>Largest weight</source>
        <translation>Größtes Gewicht</translation>
    </message>
    <message>
        <source>Self-adaptive weights</source>
        <translation>Selbstadaptive Gewichte</translation>
    </message>
    <message>
        <source>Trains a weight for each point to raise the loss, while the network trains to lower it. Weights grow fastest where the residual is largest.</source>
        <translation>Trainiert für jeden Punkt ein Gewicht, das den Verlust erhöht, während das Netz trainiert wird, ihn zu senken. Die Gewichte wachsen am schnellsten, wo das Residuum am größten ist.</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>Zeitfenster</translation>
    </message>
    <message>
        <source>First steepness</source>
        <translation>Anfangssteilheit</translation>
    </message>
    <message>
        <source>A window&apos;s weight is exp(-steepness × the loss of all earlier windows). Lower it if the later times never start to train.</source>
        <translation>Das Gewicht eines Fensters ist exp(-Steilheit × Verlust aller früheren Fenster). Senken Sie die Steilheit, wenn das Training der späteren Zeiten nie beginnt.</translation>
    </message>
    <message>
        <source>Last steepness</source>
        <translation>Endsteilheit</translation>
    </message>
    <message>
        <source>Causal weights</source>
        <translation>Kausale Gewichte</translation>
    </message>
    <message>
        <source>Gives a time weight only once the earlier times are learnt. Use it when the solution is right at the start and wrong later.</source>
        <translation>Gewichtet eine Zeit erst, wenn die früheren Zeiten gelernt sind. Sinnvoll, wenn die Lösung anfangs richtig und später falsch ist.</translation>
    </message>
    <message>
        <source>Stage %1, epoch %2</source>
        <translation>Phase %1, Epoche %2</translation>
    </message>
    <message>
        <source>Resampling (RAD)</source>
        <translation>Neuziehen (RAD)</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Most points</source>
        <translation>Max. Punkte</translation>
    </message>
    <message>
        <source>Refinement (RAR)</source>
        <translation>Verfeinerung (RAR)</translation>
    </message>
    <message>
        <source>Keeps the training points, and adds more where the residual is largest.</source>
        <translation>Behält die Trainingspunkte und fügt weitere hinzu, wo das Residuum am größten ist.</translation>
    </message>
    <message>
        <source>Retain and resample (R3)</source>
        <translation>Behalten und neu ziehen (R3)</translation>
    </message>
    <message>
        <source>Keeps the training points whose residual is above the mean, and draws the others anew. Points gather where the network fails, and leave when it has learnt.</source>
        <translation>Behält die Trainingspunkte, deren Residuum über dem Mittel liegt, und zieht die übrigen neu. Die Punkte sammeln sich, wo das Netz versagt, und wandern ab, sobald es gelernt hat.</translation>
    </message>
    <message>
        <source>Marching through time</source>
        <translation>Fortschreiten in der Zeit</translation>
    </message>
    <message>
        <source>Trains on the first window of time, and adds the next with each draw. Use it when the solution fades to zero after a correct start.</source>
        <translation>Trainiert auf dem ersten Zeitfenster und nimmt bei jeder Ziehung das nächste hinzu. Sinnvoll, wenn die Lösung nach einem richtigen Anfang auf null abklingt.</translation>
    </message>
    <message>
        <source>the time limit is reached</source>
        <translation>das Zeitlimit ist erreicht</translation>
    </message>
    <message>
        <source>Point limit</source>
        <translation>Punktlimit</translation>
    </message>
    <message>
        <source>NTK weights</source>
        <translation>NTK-Gewichte</translation>
    </message>
    <message>
        <source>Divides each condition&apos;s weight by the mean diagonal of its neural tangent kernel. All then learn at a like pace, whatever their units.</source>
        <translation>Teilt das Gewicht jeder Bedingung durch den Mittelwert der Diagonale ihres Neural Tangent Kernels. Dann lernen alle ähnlich schnell, unabhängig von ihren Einheiten.</translation>
    </message>
    <message>
        <source>Gradient weights</source>
        <translation>Gradientengewichte</translation>
    </message>
    <message>
        <source>Weighs the conditions so that their gradients are equally long, and none drowns the others.</source>
        <translation>Gewichtet die Bedingungen so, dass ihre Gradienten gleich lang sind und keine die anderen überdeckt.</translation>
    </message>
    <message>
        <source>there is no array &quot;%1&quot;; the keys are %2</source>
        <translation>es gibt kein Array &quot;%1&quot;; die Schlüssel sind %2</translation>
    </message>
    <message>
        <source>there is no array yet; add one, and choose its file</source>
        <translation>es gibt noch kein Array; fügen Sie eines hinzu, und wählen Sie seine Datei</translation>
    </message>
    <message>
        <source>the array has no file yet; choose one</source>
        <translation>das Array hat noch keine Datei; wählen Sie eine</translation>
    </message>
    <message>
        <source>two arrays are called &quot;%1&quot;; rename one</source>
        <translation>zwei Arrays heißen &quot;%1&quot;; benennen Sie eines um</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no test samples; give every array a test file or test key, or none of them</source>
        <translation>&quot;%1&quot; hat keine Testbeispiele; geben Sie entweder allen Arrays eine Testdatei oder einen Testschlüssel oder keinem</translation>
    </message>
    <message>
        <source>the classes must all differ, and be at most %1</source>
        <translation>die Klassen müssen alle verschieden sein, und es dürfen höchstens %1 sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more than the limit of %2 classes; if its numbers are amounts, set &quot;categorical&quot; to false</source>
        <translation>&quot;%1&quot; hat mehr als die erlaubten %2 Klassen; wenn die Zahlen Größen darstellen, setzen Sie &quot;categorical&quot; auf false</translation>
    </message>
    <message>
        <source>samples of shape %1 are taken for %2 channels; if the channels are last, move that axis to the front, or save the array as bytes</source>
        <translation>Beispiele der Form %1 werden als %2 Kanäle aufgefasst; stehen die Kanäle zuletzt, verschieben Sie diese Achse nach vorn, oder speichern Sie das Array als Bytes</translation>
    </message>
    <message>
        <source>classes need one number for each sample, but a sample has %1; save their positions, or set &quot;categorical&quot; to false</source>
        <translation>Klassen brauchen eine Zahl pro Beispiel, ein Beispiel hat aber %1; speichern Sie ihre Positionen, oder setzen Sie &quot;categorical&quot; auf false</translation>
    </message>
    <message>
        <source>the class is %1, but &quot;classes&quot; names those from 0 to %2</source>
        <translation>die Klasse ist %1, &quot;classes&quot; benennt aber nur die von 0 bis %2</translation>
    </message>
    <message>
        <source>samples with a category that the model has not seen, taken for none: %1</source>
        <translation>Beispiele mit einer Kategorie, die das Modell nicht kennt, gewertet als ohne Kategorie: %1</translation>
    </message>
    <message>
        <source>its samples have the shape %1, but those of &quot;%2&quot; have %3; the first axis must count the samples</source>
        <translation>seine Beispiele haben die Form %1, die von &quot;%2&quot; aber %3; die erste Achse muss die Beispiele zählen</translation>
    </message>
    <message>
        <source>it has %1 samples, but &quot;%2&quot; has %3; all arrays must have as many, along their first axis</source>
        <translation>es hat %1 Beispiele, &quot;%2&quot; aber %3; alle Arrays müssen entlang ihrer ersten Achse gleich viele haben</translation>
    </message>
    <message>
        <source>there is no file for &quot;%1&quot;; give an npz file with an array for each variable, or a file for each in order</source>
        <translation>es gibt keine Datei für &quot;%1&quot;; geben Sie eine npz-Datei mit einem Array pro Variable an oder der Reihe nach eine Datei pro Variable</translation>
    </message>
    <message>
        <source>there are %1 files, but only %2 variables; give one for each</source>
        <translation>es gibt %1 Dateien, aber nur %2 Variablen; geben Sie für jede eine an</translation>
    </message>
    <message>
        <source>every sample of the target &quot;%1&quot; is &quot;%2&quot;; there must be two classes or more to tell apart</source>
        <translation>jedes Beispiel der Zielgröße &quot;%1&quot; ist &quot;%2&quot;; zum Unterscheiden sind mindestens zwei Klassen nötig</translation>
    </message>
    <message>
        <source>there is no target &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation>es gibt keine Zielgröße &quot;%1&quot;; die ähnlichste ist &quot;%2&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 classes, but there are only %3 training rows; give training a larger share, or bring more samples</source>
        <translation>&quot;%1&quot; hat %2 Klassen, es gibt aber nur %3 Trainingszeilen; geben Sie dem Training einen größeren Anteil, oder stellen Sie mehr Beispiele bereit</translation>
    </message>
    <message>
        <source>classes of &quot;%1&quot; without a training row, which cannot be learnt: %2, such as &quot;%3&quot;</source>
        <translation>Klassen von &quot;%1&quot; ohne Trainingszeile, die nicht gelernt werden können: %2, etwa &quot;%3&quot;</translation>
    </message>
    <message>
        <source>no file of samples is given</source>
        <translation>es ist keine Datei mit Beispielen angegeben</translation>
    </message>
    <message>
        <source>The column or array.</source>
        <translation>Die Spalte oder das Array.</translation>
    </message>
    <message>
        <source>The shape of one sample, channels first.</source>
        <translation>Die Form eines Beispiels, Kanäle zuerst.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>The names of its classes, if it has any.</source>
        <translation>Die Namen der Klassen, falls vorhanden.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>What is subtracted before the model sees it.</source>
        <translation>Was abgezogen wird, bevor das Modell den Wert sieht.</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Standardabweichung</translation>
    </message>
    <message>
        <source>What it is then divided by.</source>
        <translation>Wodurch er danach geteilt wird.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllwert</translation>
    </message>
    <message>
        <source>The number that stands in for an empty cell.</source>
        <translation>Die Zahl, die eine leere Zelle ersetzt.</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>The variables that the model reads, in order.</source>
        <translation>Die Variablen, die das Modell liest, der Reihe nach.</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Zielgrößen</translation>
    </message>
    <message>
        <source>The variables that it predicts, in order.</source>
        <translation>Die Variablen, die es vorhersagt, der Reihe nach.</translation>
    </message>
    <message>
        <source>it holds more than %1 million files, or folders more than %2 deep; choose the folder of the images alone</source>
        <translation>er enthält mehr als %1 Millionen Dateien oder mehr als %2 Ordnerebenen; wählen Sie den Ordner, der nur die Bilder enthält</translation>
    </message>
    <message>
        <source>cannot read the folder: %1</source>
        <translation>der Ordner kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>images skipped for their format: %1, such as %2; save them as PNG or JPEG</source>
        <translation>wegen ihres Formats übersprungene Bilder: %1, etwa %2; speichern Sie sie als PNG oder JPEG</translation>
    </message>
    <message>
        <source>the folder has no PNG, JPEG, BMP, GIF, TGA or PNM images</source>
        <translation>der Ordner enthält keine PNG-, JPEG-, BMP-, GIF-, TGA- oder PNM-Bilder</translation>
    </message>
    <message>
        <source>the images have no classes; put them in a folder for each class, or set &quot;reconstruct&quot;</source>
        <translation>die Bilder haben keine Klassen; legen Sie sie in einen Ordner pro Klasse, oder setzen Sie &quot;reconstruct&quot;</translation>
    </message>
    <message>
        <source>images skipped because they are in no folder of a class: %1</source>
        <translation>übersprungene Bilder, die in keinem Ordner einer Klasse liegen: %1</translation>
    </message>
    <message>
        <source>give a height and a width from 1 to %1, or one number for both</source>
        <translation>geben Sie eine Höhe und eine Breite von 1 bis %1 an oder eine Zahl für beide</translation>
    </message>
    <message>
        <source>the name of the folder &quot;%1&quot; is not UTF-8; rename it</source>
        <translation>der Name des Ordners &quot;%1&quot; ist kein UTF-8; benennen Sie ihn um</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 classes</source>
        <translation>es gibt mehr als die erlaubten %1 Klassen</translation>
    </message>
    <message>
        <source>there are no images yet; choose their folder</source>
        <translation>es gibt noch keine Bilder; wählen Sie ihren Ordner</translation>
    </message>
    <message>
        <source>the folder has no images; for a table or an array, choose its file</source>
        <translation>der Ordner enthält keine Bilder; wählen Sie für eine Tabelle oder ein Array die jeweilige Datei</translation>
    </message>
    <message>
        <source>this is one image; choose the folder that holds a folder for each class</source>
        <translation>dies ist ein einzelnes Bild; wählen Sie den Ordner, der einen Ordner pro Klasse enthält</translation>
    </message>
    <message>
        <source>the numbers of &quot;%1&quot; are too large to square; give them in a larger unit</source>
        <translation>die Zahlen von &quot;%1&quot; sind zu groß zum Quadrieren; geben Sie sie in einer größeren Einheit an</translation>
    </message>
    <message>
        <source>the same in every training row, and so of no use: %1</source>
        <translation>in jeder Trainingszeile gleich und daher nutzlos: %1</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, but a cross-entropy needs classes, or targets from 0 to 1; make it a category, or choose another loss</source>
        <translation>&quot;%1&quot; ist %2, eine Kreuzentropie braucht aber Klassen oder Zielgrößen von 0 bis 1; machen Sie daraus eine Kategorie, oder wählen Sie einen anderen Verlust</translation>
    </message>
    <message>
        <source>Standardise</source>
        <translation>Standardisieren</translation>
    </message>
    <message>
        <source>Stratify</source>
        <translation>Stratifizieren</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Losses by target</source>
        <translation>Verluste je Zielgröße</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Worker</translation>
    </message>
    <message>
        <source>Mean squared error</source>
        <translation>Mittlerer quadratischer Fehler</translation>
    </message>
    <message>
        <source>Mean absolute error</source>
        <translation>Mittlerer absoluter Fehler</translation>
    </message>
    <message>
        <source>Huber</source>
        <translation>Huber</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>Hinge</translation>
    </message>
    <message>
        <source>Binary cross-entropy</source>
        <translation>Binäre Kreuzentropie</translation>
    </message>
    <message>
        <source>Categorical cross-entropy</source>
        <translation>Kategoriale Kreuzentropie</translation>
    </message>
    <message>
        <source>Refuse the table</source>
        <translation>Tabelle ablehnen</translation>
    </message>
    <message>
        <source>Skip the row</source>
        <translation>Zeile überspringen</translation>
    </message>
    <message>
        <source>Fill the cell</source>
        <translation>Zelle füllen</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Delta</source>
        <translation>Delta</translation>
    </message>
    <message>
        <source>Label smoothing</source>
        <translation>Label-Glättung</translation>
    </message>
    <message>
        <source>The share of a cross-entropy&apos;s target that is spread over all classes. About 0.1 keeps a model from growing too sure.</source>
        <translation>Der Anteil der Zielgröße einer Kreuzentropie, der auf alle Klassen verteilt wird. Etwa 0.1 verhindert, dass ein Modell zu sicher wird.</translation>
    </message>
    <message>
        <source>What the model and the results call it. If it is empty, it is the key, or else the name of the file.</source>
        <translation>Der Name im Modell und in den Ergebnissen. Ist er leer, gilt der Schlüssel oder sonst der Name der Datei.</translation>
    </message>
    <message>
        <source>An npy, npz or IDX file. It may be gzipped.</source>
        <translation>Eine npy-, npz- oder IDX-Datei. Sie darf mit gzip komprimiert sein.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>The array&apos;s name in an npz file that has several.</source>
        <translation>Der Name des Arrays in einer npz-Datei, die mehrere enthält.</translation>
    </message>
    <message>
        <source>Test file</source>
        <translation>Testdatei</translation>
    </message>
    <message>
        <source>The file of its test samples, if they are kept apart.</source>
        <translation>Die Datei mit den Testbeispielen, falls diese getrennt vorliegen.</translation>
    </message>
    <message>
        <source>Test key</source>
        <translation>Testschlüssel</translation>
    </message>
    <message>
        <source>Categorical</source>
        <translation>Kategorial</translation>
    </message>
    <message>
        <source>the cell in column &quot;%1&quot; is empty; fill it, remove the row, or let &quot;empty_cells&quot; skip or fill</source>
        <translation>die Zelle in Spalte &quot;%1&quot; ist leer; füllen Sie sie, entfernen Sie die Zeile oder lassen Sie &quot;empty_cells&quot; überspringen (skip) oder füllen (fill)</translation>
    </message>
    <message>
        <source>every row has an empty cell, as this one in column &quot;%1&quot;, so none is left; fill the cells, or ignore their column</source>
        <translation>jede Zeile hat eine leere Zelle, wie diese in Spalte &quot;%1&quot;, daher bleibt keine übrig; füllen Sie die Zellen oder ignorieren Sie deren Spalte</translation>
    </message>
    <message>
        <source>rows skipped for an empty cell: %1 of %2, the first here in column &quot;%3&quot;</source>
        <translation>wegen einer leeren Zelle übersprungene Zeilen: %1 von %2, die erste hier in Spalte &quot;%3&quot;</translation>
    </message>
    <message>
        <source>empty cells filled with the training mean, or with no category: %1, the first here in column &quot;%2&quot;</source>
        <translation>leere Zellen, gefüllt mit dem Trainingsmittelwert oder ohne Kategorie: %1, die erste hier in Spalte &quot;%2&quot;</translation>
    </message>
    <message>
        <source>these numbers are left out, because the names are taken from line %1; if they are samples, keep one table in the file</source>
        <translation>diese Zahlen werden ausgelassen, weil die Namen aus Zeile %1 stammen; falls es Beispiele sind, lassen Sie nur eine Tabelle in der Datei</translation>
    </message>
    <message>
        <source>this row is taken for units, and left out</source>
        <translation>diese Zeile wird als Einheitenzeile gedeutet und ausgelassen</translation>
    </message>
    <message>
        <source>column &quot;%1&quot; has more than the limit of %2 classes; list it under &quot;ignore&quot;, or join its rare classes</source>
        <translation>Spalte &quot;%1&quot; überschreitet die Grenze von %2 Klassen; führen Sie sie unter &quot;ignore&quot; auf oder fassen Sie ihre seltenen Klassen zusammen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not UTF-8 text; save the table as &quot;CSV UTF-8&quot;</source>
        <translation>&quot;%1&quot; ist kein UTF-8-Text; speichern Sie die Tabelle als &quot;CSV UTF-8&quot;</translation>
    </message>
    <message>
        <source>this row holds the totals or means of the rows above it; remove it, or move it up if it is a sample</source>
        <translation>diese Zeile enthält die Summen oder Mittelwerte der Zeilen darüber; entfernen Sie sie oder verschieben Sie sie nach oben, falls sie ein Beispiel ist</translation>
    </message>
    <message>
        <source>cells in column &quot;%1&quot; with a category that the model has not seen, taken for none: %2, the first here (&quot;%3&quot;)</source>
        <translation>Zellen in Spalte &quot;%1&quot; mit einer dem Modell unbekannten Kategorie, als ohne Kategorie gewertet: %2, die erste hier (&quot;%3&quot;)</translation>
    </message>
    <message>
        <source>no column is left to predict from; list the inputs</source>
        <translation>es bleibt keine Spalte als Grundlage der Vorhersage; führen Sie die Eingaben auf</translation>
    </message>
    <message>
        <source>column &quot;%1&quot; has no values; fill it, or list it under &quot;ignore&quot;</source>
        <translation>Spalte &quot;%1&quot; hat keine Werte; füllen Sie sie oder führen Sie sie unter &quot;ignore&quot; auf</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in column &quot;%2&quot; is not a finite number; write one such as -1234.5, with no grouping or unit, or list the column under &quot;categories&quot; or &quot;ignore&quot;</source>
        <translation>&quot;%1&quot; in Spalte &quot;%2&quot; ist keine endliche Zahl; schreiben Sie eine wie -1234.5, ohne Tausendertrennzeichen und Einheit, oder führen Sie die Spalte unter &quot;categories&quot; oder &quot;ignore&quot; auf</translation>
    </message>
    <message>
        <source>column &quot;%1&quot; has too many different texts to be classes, such as &quot;%2&quot;; list it under &quot;ignore&quot;, or under &quot;categories&quot; if it has at most %3</source>
        <translation>Spalte &quot;%1&quot; hat zu viele verschiedene Texte für Klassen, etwa &quot;%2&quot;; führen Sie sie unter &quot;ignore&quot; auf, oder unter &quot;categories&quot;, wenn es höchstens %3 sind</translation>
    </message>
    <message>
        <source>column %1 has no name, and is left out</source>
        <translation>Spalte %1 hat keinen Namen und wird ausgelassen</translation>
    </message>
    <message>
        <source>the input &quot;%1&quot; only counts the rows; list it under &quot;ignore&quot;</source>
        <translation>die Eingabe &quot;%1&quot; zählt nur die Zeilen; führen Sie sie unter &quot;ignore&quot; auf</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in column &quot;%2&quot; and &quot;%3&quot; (%4) count as two classes; if they are one, spell them alike</source>
        <translation>&quot;%1&quot; in Spalte &quot;%2&quot; und &quot;%3&quot; (%4) zählen als zwei Klassen; falls es eine ist, schreiben Sie beide gleich</translation>
    </message>
    <message>
        <source>column &quot;%1&quot; has %2 classes, but may have from 1 to %3; list it under &quot;ignore&quot;</source>
        <translation>Spalte &quot;%1&quot; hat %2 Klassen, erlaubt sind aber 1 bis %3; führen Sie sie unter &quot;ignore&quot; auf</translation>
    </message>
    <message>
        <source>there is no table yet; choose its file</source>
        <translation>es gibt noch keine Tabelle; wählen Sie ihre Datei</translation>
    </message>
    <message>
        <source>there is no target yet; choose the column to predict</source>
        <translation>es gibt noch keine Zielgröße; wählen Sie die Spalte, die vorhergesagt werden soll</translation>
    </message>
    <message>
        <source>its input number %1 is a constant, and must depend on the model&apos;s inputs</source>
        <translation>seine Eingabe Nummer %1 ist eine Konstante, muss aber von den Eingaben des Modells abhängen</translation>
    </message>
    <message>
        <source>its input has been transposed, which no node does</source>
        <translation>seine Eingabe wurde transponiert, was kein Knoten tut</translation>
    </message>
    <message>
        <source>it has %1 operators, and the limit is %2; import a smaller model</source>
        <translation>es hat %1 Operatoren, die Grenze liegt bei %2; importieren Sie ein kleineres Modell</translation>
    </message>
    <message>
        <source>the tensor &quot;%1&quot; is sparse; save the model with dense tensors</source>
        <translation>der Tensor &quot;%1&quot; ist dünn besetzt; speichern Sie das Modell mit dichten Tensoren</translation>
    </message>
    <message>
        <source>the file is damaged, cut short or not an ONNX model</source>
        <translation>die Datei ist beschädigt, unvollständig oder kein ONNX-Modell</translation>
    </message>
    <message>
        <source>the tensor &quot;%1&quot; is external data, in another file; save the model as one file, as torch.onnx.export does with external_data=False</source>
        <translation>der Tensor &quot;%1&quot; liegt als externe Daten in einer anderen Datei; speichern Sie das Modell als eine Datei, wie es torch.onnx.export mit external_data=False tut</translation>
    </message>
    <message>
        <source>it has more than %1 weights, which is the limit; import a smaller model</source>
        <translation>es überschreitet die Grenze von %1 Gewichten; importieren Sie ein kleineres Modell</translation>
    </message>
    <message>
        <source>the tensor &quot;%1&quot; has the type %2; save the model in float32 or float64</source>
        <translation>der Tensor &quot;%1&quot; hat den Typ %2; speichern Sie das Modell in float32 oder float64</translation>
    </message>
    <message>
        <source>the tensor &quot;%1&quot; holds a NaN; export a model whose training has not diverged</source>
        <translation>der Tensor &quot;%1&quot; enthält ein NaN; exportieren Sie ein Modell, dessen Training nicht divergiert ist</translation>
    </message>
    <message>
        <source>the input &quot;%1&quot; has no fixed shape after the batch; export the model with the batch as its first axis, and no other dynamic one</source>
        <translation>die Eingabe &quot;%1&quot; hat nach dem Batch keine feste Form; exportieren Sie das Modell mit dem Batch als erster und einziger dynamischer Achse</translation>
    </message>
    <message>
        <source>it has more than %1 numbers in one value, which is the limit</source>
        <translation>ein Wert überschreitet die Grenze von %1 Zahlen</translation>
    </message>
    <message>
        <source>its inputs and attributes do not fit one another</source>
        <translation>seine Eingaben und Attribute passen nicht zueinander</translation>
    </message>
    <message>
        <source>its input number %1 is computed, and must be a constant</source>
        <translation>seine Eingabe Nummer %1 wird berechnet, muss aber eine Konstante sein</translation>
    </message>
    <message>
        <source>it does not keep the samples of a batch apart</source>
        <translation>er hält die Beispiele eines Batches nicht getrennt</translation>
    </message>
    <message>
        <source>it has steps other than 1</source>
        <translation>er hat andere Schrittweiten als 1</translation>
    </message>
    <message>
        <source>it cuts the batch, or more than one axis</source>
        <translation>er schneidet den Batch oder mehr als eine Achse</translation>
    </message>
    <message>
        <source>its constant does not fit the shape of one sample</source>
        <translation>seine Konstante passt nicht zur Form eines Beispiels</translation>
    </message>
    <message>
        <source>no node stands for this operator</source>
        <translation>diesem Operator entspricht kein Knoten</translation>
    </message>
    <message>
        <source>no node stands for it with %1</source>
        <translation>mit %1 entspricht ihm kein Knoten</translation>
    </message>
    <message>
        <source>only its first output can be used</source>
        <translation>nur seine erste Ausgabe ist verwendbar</translation>
    </message>
    <message>
        <source>it computes a constant in a way that the import does not know</source>
        <translation>er berechnet eine Konstante auf eine Weise, die der Import nicht kennt</translation>
    </message>
    <message>
        <source>it works along one axis, and the node over all of a sample</source>
        <translation>er arbeitet entlang einer Achse, der Knoten aber über ein ganzes Beispiel</translation>
    </message>
    <message>
        <source>its input has neither one nor two axes after the channels</source>
        <translation>seine Eingabe hat nach den Kanälen weder eine noch zwei Achsen</translation>
    </message>
    <message>
        <source>its pads or its ceil_mode lead the window beyond the input, and pooling nodes do not pad</source>
        <translation>seine pads oder sein ceil_mode führen das Fenster über die Eingabe hinaus, und Pooling-Knoten haben kein Padding</translation>
    </message>
    <message>
        <source>it is not the mean of each whole channel</source>
        <translation>er bildet nicht den Mittelwert jedes ganzen Kanals</translation>
    </message>
    <message>
        <source>it is not the dot product of two values</source>
        <translation>er bildet nicht das Skalarprodukt zweier Werte</translation>
    </message>
    <message>
        <source>it does more than repeat each value a whole number of times</source>
        <translation>er tut mehr, als jeden Wert ganzzahlig oft zu wiederholen</translation>
    </message>
    <message>
        <source>it has several numbers where a node takes one</source>
        <translation>er hat mehrere Zahlen, wo ein Knoten nur eine annimmt</translation>
    </message>
    <message>
        <source>it casts to another type than float32 or float64</source>
        <translation>er wandelt in einen anderen Typ als float32 oder float64 um</translation>
    </message>
    <message>
        <source>its constant gives numbers that are not finite</source>
        <translation>seine Konstante ergibt Zahlen, die nicht endlich sind</translation>
    </message>
    <message>
        <source>its inputs differ in shape, and not by a number for each sample or for each channel</source>
        <translation>seine Eingaben haben verschiedene Formen, und keine ist bloß eine Zahl je Beispiel oder je Kanal</translation>
    </message>
    <message>
        <source>it works along the axis %1, and nodes only along the first after the batch</source>
        <translation>er arbeitet entlang der Achse %1, Knoten aber nur entlang der ersten nach dem Batch</translation>
    </message>
    <message>
        <source>it does more than move the channels between the first axis and the last</source>
        <translation>er tut mehr, als die Kanäle zwischen der ersten und der letzten Achse zu verschieben</translation>
    </message>
    <message>
        <source>only a convolution can pad its input</source>
        <translation>nur eine Faltung kann ihre Eingabe auffüllen</translation>
    </message>
    <message>
        <source>it is far larger than a network can be; import a smaller model</source>
        <translation>es ist weit größer, als ein Netz sein kann; importieren Sie ein kleineres Modell</translation>
    </message>
    <message>
        <source>%1, %2 &quot;%3&quot;</source>
        <translation>%1, %2 &quot;%3&quot;</translation>
    </message>
    <message>
        <source>%1, %2 &quot;%3&quot; and %4 more</source>
        <translation>%1, %2 &quot;%3&quot; und %4 weitere</translation>
    </message>
    <message>
        <source>%1; export the model without it</source>
        <translation>%1; exportieren Sie das Modell ohne diesen Operator</translation>
    </message>
    <message>
        <source>it needs more than %1 nodes or %2 edges, which are the limits; import a smaller model</source>
        <translation>es überschreitet die Grenze von %1 Knoten oder %2 Kanten; importieren Sie ein kleineres Modell</translation>
    </message>
    <message>
        <source>%1, as the node &quot;%2&quot;</source>
        <translation>%1, als Knoten &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2. Save the project in another folder</source>
        <translation>%1 kann nicht geschrieben werden: %2. Speichern Sie das Projekt in einem anderen Ordner</translation>
    </message>
    <message>
        <source>%1 is not the folder of a trained run; choose one such as NAME.runs/001</source>
        <translation>%1 ist nicht der Ordner eines trainierten Laufs; wählen Sie einen wie NAME.runs/001</translation>
    </message>
    <message>
        <source>%1 has no trained run yet; open it and press Train</source>
        <translation>%1 hat noch keinen trainierten Lauf; öffnen Sie das Projekt und klicken Sie auf Trainieren</translation>
    </message>
    <message>
        <source>The node has changed meanwhile; choose its model again.</source>
        <translation>Der Knoten hat sich inzwischen geändert; wählen Sie sein Modell erneut.</translation>
    </message>
    <message>
        <source>the samples take more than the limit of %1 GB; use fewer or smaller ones</source>
        <translation>die Beispiele überschreiten die Grenze von %1 GB; verwenden Sie weniger oder kleinere</translation>
    </message>
    <message>
        <source>there is no memory for %1 MB of samples; use fewer or smaller ones</source>
        <translation>der Speicher reicht nicht für %1 MB an Beispielen; verwenden Sie weniger oder kleinere</translation>
    </message>
    <message>
        <source>the archive holds no npy arrays</source>
        <translation>das Archiv enthält keine npy-Arrays</translation>
    </message>
    <message>
        <source>the array&apos;s header is damaged; save or fetch the file again</source>
        <translation>der Header des Arrays ist beschädigt; speichern oder laden Sie die Datei erneut</translation>
    </message>
    <message>
        <source>the elements are of type &quot;%1&quot;, and not plain numbers; save them as floats or integers, as with astype(&quot;float32&quot;)</source>
        <translation>die Elemente sind vom Typ &quot;%1&quot; und keine einfachen Zahlen; speichern Sie sie als Gleitkomma- oder Ganzzahlen, etwa mit astype(&quot;float32&quot;)</translation>
    </message>
    <message>
        <source>this is not an npy, npz or IDX file</source>
        <translation>dies ist keine npy-, npz- oder IDX-Datei</translation>
    </message>
    <message>
        <source>the header announces the shape [%1], which is more than the file holds; save or fetch the file again</source>
        <translation>der Header nennt die Form [%1], und das ist mehr, als die Datei enthält; speichern oder laden Sie die Datei erneut</translation>
    </message>
    <message>
        <source>most rows are far shorter than the %1 names on line %2; give each column a cell</source>
        <translation>die meisten Zeilen sind viel kürzer als die %1 Namen in Zeile %2; geben Sie jeder Spalte eine Zelle</translation>
    </message>
    <message>
        <source>there are no rows below the names</source>
        <translation>unter den Namen stehen keine Zeilen</translation>
    </message>
    <message>
        <source>the point in &quot;%1&quot; may mark decimals or thousands; save the numbers with no grouping, or separate the cells by commas if it marks decimals</source>
        <translation>der Punkt in &quot;%1&quot; kann Dezimalstellen oder Tausender abtrennen; speichern Sie die Zahlen ohne Tausendertrennzeichen, oder trennen Sie die Zellen durch Kommas, falls er ein Dezimalpunkt ist</translation>
    </message>
    <message>
        <source>the image has %1 by %2 pixels, but may have from one pixel to %3 million; replace or remove it</source>
        <translation>das Bild hat %1 mal %2 Pixel, erlaubt sind aber ein Pixel bis %3 Millionen; ersetzen oder entfernen Sie es</translation>
    </message>
    <message>
        <source>the image is cut short, or has 16 bits; save it as PNG</source>
        <translation>das Bild ist unvollständig oder hat 16 Bit; speichern Sie es als PNG</translation>
    </message>
    <message>
        <source>there is a zero byte, so this is not text, but perhaps a workbook; save it as &quot;CSV UTF-8&quot;</source>
        <translation>die Datei enthält ein Nullbyte, ist also kein Text, sondern vielleicht eine Arbeitsmappe; speichern Sie sie als &quot;CSV UTF-8&quot;</translation>
    </message>
    <message>
        <source>the file is empty; a table has a row of names and then its rows</source>
        <translation>die Datei ist leer; eine Tabelle hat eine Zeile mit Namen und danach ihre Datenzeilen</translation>
    </message>
    <message>
        <source>Leaky ReLU</source>
        <translation>Leaky ReLU</translation>
    </message>
    <message>
        <source>Each feature x if it is positive, else 0.01 x, so that no unit stops learning. Like ReLU, it does not suit equations of second or higher order.</source>
        <translation>Jedes Merkmal x, wenn es positiv ist, sonst 0.01 x, sodass kein Neuron zu lernen aufhört. Wie ReLU ungeeignet für Gleichungen zweiter oder höherer Ordnung.</translation>
    </message>
    <message>
        <source>ELU</source>
        <translation>ELU</translation>
    </message>
    <message>
        <source>Each feature x if it is positive, else exp(x) - 1. Its second derivative jumps at 0.</source>
        <translation>Jedes Merkmal x, wenn es positiv ist, sonst exp(x) - 1. Die zweite Ableitung springt bei 0.</translation>
    </message>
    <message>
        <source>SELU</source>
        <translation>SELU</translation>
    </message>
    <message>
        <source>An ELU scaled to keep a mean of 0 and a variance of 1 from layer to layer. Start its layers with the LeCun normal initialiser.</source>
        <translation>Eine ELU, so skaliert, dass Mittelwert 0 und Varianz 1 von Schicht zu Schicht erhalten bleiben. Initialisieren Sie ihre Schichten mit LeCun normal.</translation>
    </message>
    <message>
        <source>the maximum %1 is below the minimum %2; raise it, or lower the minimum</source>
        <translation>das Maximum %1 liegt unter dem Minimum %2; erhöhen Sie es oder verringern Sie das Minimum</translation>
    </message>
    <message>
        <source>the order %1 gives no norm; use 1 or more, or 0 for the largest magnitude</source>
        <translation>die Ordnung %1 ergibt keine Norm; verwenden Sie 1 oder mehr, oder 0 für den größten Betrag</translation>
    </message>
    <message>
        <source>the noise has no size yet; give its magnitude, or its precision and its leakage</source>
        <translation>das Rauschen hat noch keine Größe; geben Sie seine Stärke an, oder seine Präzision und seine Leckrate</translation>
    </message>
    <message>
        <source>no magnitude gives a leakage of %1 at a precision of %2; raise the precision, or give the magnitude instead</source>
        <translation>keine Stärke ergibt eine Leckrate von %1 bei einer Präzision von %2; erhöhen Sie die Präzision oder geben Sie stattdessen die Stärke an</translation>
    </message>
    <message>
        <source>no precision gives a leakage of %1 at a magnitude of %2; lower the leakage, or leave it out</source>
        <translation>keine Präzision ergibt eine Leckrate von %1 bei einer Stärke von %2; verringern Sie die Leckrate oder lassen Sie sie weg</translation>
    </message>
    <message>
        <source>a magnitude of %1 at a precision of %2 gives a leakage of %3, not %4; leave one of the three out</source>
        <translation>eine Stärke von %1 bei einer Präzision von %2 ergibt eine Leckrate von %3, nicht %4; lassen Sie einen der drei Werte weg</translation>
    </message>
    <message>
        <source>this rule needs a node with one output; put it on the nodes after this one</source>
        <translation>diese Regel braucht einen Knoten mit einer Ausgabe; setzen Sie sie auf die nachfolgenden Knoten</translation>
    </message>
    <message>
        <source>this rule works feature by feature, but the input is %1 and the output %2; choose exact or stop, or draw the backward graph</source>
        <translation>diese Regel arbeitet Merkmal für Merkmal, aber die Eingabe ist %1 und die Ausgabe %2; wählen Sie Exakt oder Stopp, oder zeichnen Sie den Rückwärtsgraphen</translation>
    </message>
    <message>
        <source>%1 outputs of &quot;%2&quot; are in use, but %3 edges lead here; connect one gradient for each, in order, and sum others with an add node</source>
        <translation>%1 Ausgaben von &quot;%2&quot; werden verwendet, aber %3 Kanten führen hierher; verbinden Sie der Reihe nach je einen Gradienten und summieren Sie weitere mit einem Additionsknoten</translation>
    </message>
    <message>
        <source>it is given a gradient of %1, but the output of &quot;%2&quot; is %3; lead the gradient through the adjoints in between, or through a dense node with units = %4</source>
        <translation>er erhält einen Gradienten der Form %1, aber die Ausgabe von &quot;%2&quot; ist %3; leiten Sie den Gradienten durch die Adjungierten dazwischen oder durch einen Dense-Knoten mit units = %4</translation>
    </message>
    <message>
        <source>the forward graph has no node &quot;%1&quot;; name one, remove this node, or generate the backward graph anew</source>
        <translation>der Vorwärtsgraph hat keinen Knoten &quot;%1&quot;; nennen Sie einen, entfernen Sie diesen Knoten oder erzeugen Sie den Rückwärtsgraphen neu</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an output node; name one</source>
        <translation>&quot;%1&quot; ist kein Ausgabeknoten; nennen Sie einen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no input, and so no adjoint; remove this node</source>
        <translation>&quot;%1&quot; hat keine Eingabe und daher keine Adjungierte; entfernen Sie diesen Knoten</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads to no output, so it has no gradient; connect it, or remove this node</source>
        <translation>&quot;%1&quot; führt zu keiner Ausgabe und hat daher keinen Gradienten; verbinden Sie ihn oder entfernen Sie diesen Knoten</translation>
    </message>
    <message>
        <source>no gradient reaches %1, so training will not change them; lead one here, or freeze the node</source>
        <translation>kein Gradient erreicht %1, daher ändert das Training sie nicht; leiten Sie einen hierher oder frieren Sie den Knoten ein</translation>
    </message>
    <message>
        <source>here the network passes the limit of %1 operations; use fewer nodes or rounds</source>
        <translation>hier überschreitet das Netz die Grenze von %1 Operationen; verwenden Sie weniger Knoten oder Runden</translation>
    </message>
    <message>
        <source>it shares the weights &quot;%1&quot;, which are %2, but its input needs %3; give both uses inputs of one shape, or weights of their own</source>
        <translation>er teilt die Gewichte &quot;%1&quot; der Form %2, aber seine Eingabe braucht %3; geben Sie beiden Verwendungen Eingaben gleicher Form oder eigene Gewichte</translation>
    </message>
    <message>
        <source>%1, as %2</source>
        <translation>%1, wie %2</translation>
    </message>
    <message>
        <source>%1, until %2</source>
        <translation>%1, bis %2</translation>
    </message>
    <message>
        <source>equations need exact gradients, so a backward graph is for problems on data</source>
        <translation>Gleichungen brauchen exakte Gradienten, daher ist ein Rückwärtsgraph nur für Aufgaben mit Daten gedacht</translation>
    </message>
    <message>
        <source>the forward graph has faults; mend them first</source>
        <translation>der Vorwärtsgraph hat Fehler; beheben Sie diese zuerst</translation>
    </message>
    <message>
        <source>Initialiser</source>
        <translation>Initialisierung</translation>
    </message>
    <message>
        <source>How the weights that training starts from are drawn. Glorot suits tanh, He suits ReLU, and LeCun suits SELU.</source>
        <translation>Wie die Gewichte gezogen werden, mit denen das Training beginnt. Glorot passt zu tanh, He zu ReLU und LeCun zu SELU.</translation>
    </message>
    <message>
        <source>L1 penalty</source>
        <translation>L1-Strafterm</translation>
    </message>
    <message>
        <source>L2 penalty</source>
        <translation>L2-Strafterm</translation>
    </message>
    <message>
        <source>Weight transforms</source>
        <translation>Gewichtstransformationen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an input; the inputs are %2</source>
        <translation>&quot;%1&quot; ist keine Eingabe; die Eingaben sind %2</translation>
    </message>
    <message>
        <source>the problem has no targets yet; choose at least one</source>
        <translation>die Aufgabe hat noch keine Zielgrößen; wählen Sie mindestens eine</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a target; the targets are %2</source>
        <translation>&quot;%1&quot; ist keine Zielgröße; die Zielgrößen sind %2</translation>
    </message>
    <message>
        <source>its input is %1, but must have %2 values to give %3; change the nodes before it, or add a flatten node and a dense node with units = %2</source>
        <translation>seine Eingabe ist %1, muss aber %2 Werte haben, um %3 zu liefern; ändern Sie die Knoten davor oder fügen Sie einen Abflachen-Knoten und einen Dense-Knoten mit units = %2 hinzu</translation>
    </message>
    <message>
        <source>penalties and weight transforms are for problems on data; remove them from &quot;%1&quot;</source>
        <translation>Strafterme und Gewichtstransformationen sind für Aufgaben mit Daten gedacht; entfernen Sie sie aus &quot;%1&quot;</translation>
    </message>
    <message>
        <source>equations need the exact gradient of &quot;%1&quot;; other rules are for problems on data</source>
        <translation>Gleichungen brauchen den exakten Gradienten von &quot;%1&quot;; andere Regeln sind für Aufgaben mit Daten gedacht</translation>
    </message>
    <message>
        <source>its input is %1, which does not have %2 steps; give the loop&apos;s delay node one round for each step, or choose another axis</source>
        <translation>seine Eingabe ist %1 und hat keine %2 Schritte; geben Sie dem Verzögerungsknoten der Schleife eine Runde je Schritt oder wählen Sie eine andere Achse</translation>
    </message>
    <message>
        <source>with its blocks expanded and its loops unrolled, the model passes the limit of %1 nodes and edges; use fewer</source>
        <translation>mit aufgelösten Blöcken und entrollten Schleifen überschreitet das Modell die Grenze von %1 Knoten und Kanten; verwenden Sie weniger</translation>
    </message>
    <message>
        <source>the model has no blocks; group some nodes into one</source>
        <translation>das Modell hat keine Blöcke; gruppieren Sie einige Knoten zu einem</translation>
    </message>
    <message>
        <source>there is no block &quot;%1&quot;; the blocks are %2</source>
        <translation>es gibt keinen Block &quot;%1&quot;; die Blöcke sind %2</translation>
    </message>
    <message>
        <source>the block &quot;%1&quot; would contain itself; to repeat nodes, use a loop</source>
        <translation>der Block &quot;%1&quot; würde sich selbst enthalten; verwenden Sie eine Schleife, um Knoten zu wiederholen</translation>
    </message>
    <message>
        <source>blocks can lie %1 deep within each other; ungroup one</source>
        <translation>Blöcke lassen sich %1 Ebenen tief verschachteln; lösen Sie einen auf</translation>
    </message>
    <message>
        <source>the block &quot;%1&quot; has %2 input nodes, but %3 edges lead here; connect one node for each, in order</source>
        <translation>der Block &quot;%1&quot; hat %2 Eingabeknoten, aber %3 Kanten führen hierher; verbinden Sie der Reihe nach je einen Knoten</translation>
    </message>
    <message>
        <source>the block &quot;%1&quot; has faults; open it to see them</source>
        <translation>der Block &quot;%1&quot; hat Fehler; öffnen Sie ihn, um sie zu sehen</translation>
    </message>
    <message>
        <source>the nodes before it do not tell its shape; give one</source>
        <translation>seine Form ergibt sich nicht aus den Knoten davor; geben Sie eine an</translation>
    </message>
    <message>
        <source>it starts with the shape %1, but is then given %2; set its shape, or make the loop give back the shape that it takes</source>
        <translation>er beginnt mit der Form %1, erhält dann aber %2; legen Sie seine Form fest oder lassen Sie die Schleife die Form zurückgeben, die sie annimmt</translation>
    </message>
    <message>
        <source>there are %1 names for an input of width %2; name each feature or channel</source>
        <translation>es gibt %1 Namen für eine Eingabe der Breite %2; benennen Sie jedes Merkmal oder jeden Kanal</translation>
    </message>
    <message>
        <source>the formula is empty; type one, such as g*(1 - y^2)</source>
        <translation>die Formel ist leer; geben Sie eine ein, etwa g*(1 - y^2)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be parted from its loop. Select the whole loop, or leave this node out.</source>
        <translation>&quot;%1&quot; lässt sich nicht von seiner Schleife trennen. Wählen Sie die ganze Schleife aus oder lassen Sie diesen Knoten weg.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lies between the selected nodes, so the block would feed itself. Select it too.</source>
        <translation>&quot;%1&quot; liegt zwischen den ausgewählten Knoten, daher würde der Block sich selbst speisen. Wählen Sie ihn ebenfalls aus.</translation>
    </message>
    <message>
        <source>A block needs an edge that leads in and one that leads out. Connect the nodes first.</source>
        <translation>Ein Block braucht eine Kante, die hinein-, und eine, die hinausführt. Verbinden Sie zuerst die Knoten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; uses no block.</source>
        <translation>&quot;%1&quot; verwendet keinen Block.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; shares the weights of &quot;%2&quot;, which only blocks can. Give it weights of its own first.</source>
        <translation>&quot;%1&quot; teilt die Gewichte von &quot;%2&quot;, was nur Blöcke können. Geben Sie ihm zuerst eigene Gewichte.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a gradient rule, which would be lost. Clear it first.</source>
        <translation>&quot;%1&quot; hat eine Gradientenregel, die verloren ginge. Entfernen Sie sie zuerst.</translation>
    </message>
    <message>
        <source>it takes channels × length or channels × height × width, but its input is %1; put a reshape node before it</source>
        <translation>er erwartet Kanäle × Länge oder Kanäle × Höhe × Breite, aber seine Eingabe ist %1; setzen Sie einen Umformen-Knoten davor</translation>
    </message>
    <message>
        <source>there are %1 numbers for an input of %2; give one number, or one for each axis after the channels</source>
        <translation>es gibt %1 Zahlen für eine Eingabe der Form %2; geben Sie eine Zahl an oder eine je Achse nach den Kanälen</translation>
    </message>
    <message>
        <source>it takes channels × length, but its input is %1; use a 2D convolution, or put a reshape node before it</source>
        <translation>er erwartet Kanäle × Länge, aber seine Eingabe ist %1; verwenden Sie eine 2D-Faltung oder setzen Sie einen Umformen-Knoten davor</translation>
    </message>
    <message>
        <source>it takes channels × height × width, but its input is %1; put a reshape node before it, or use a 1D convolution</source>
        <translation>er erwartet Kanäle × Höhe × Breite, aber seine Eingabe ist %1; setzen Sie einen Umformen-Knoten davor oder verwenden Sie eine 1D-Faltung</translation>
    </message>
    <message>
        <source>a window of %1 does not fit its input of %2 with a padding of %3; make it smaller, or pad more</source>
        <translation>ein Fenster von %1 passt nicht in seine Eingabe von %2 mit einem Padding von %3; verkleinern Sie es oder erhöhen Sie das Padding</translation>
    </message>
    <message>
        <source>without a padding the output is always stride times as long as the input; give a padding, or set this to 0</source>
        <translation>ohne Padding ist die Ausgabe immer um den Faktor der Schrittweite länger als die Eingabe; geben Sie ein Padding an oder setzen Sie dies auf 0</translation>
    </message>
    <message>
        <source>it is %1, but must be less than the stride, %2; lower it</source>
        <translation>der Wert ist %1, muss aber kleiner als die Schrittweite %2 sein; verringern Sie ihn</translation>
    </message>
    <message>
        <source>a padding of %1 crops away all that comes of its input of %2; lower it</source>
        <translation>ein Padding von %1 schneidet alles ab, was aus seiner Eingabe von %2 entsteht; verringern Sie es</translation>
    </message>
    <message>
        <source>a window of %1 does not fit its input of %2; make it smaller, or remove this node</source>
        <translation>ein Fenster von %1 passt nicht in seine Eingabe von %2; verkleinern Sie es oder entfernen Sie diesen Knoten</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>Schrittweite</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>Padding</translation>
    </message>
    <message>
        <source>Output padding</source>
        <translation>Ausgabe-Padding</translation>
    </message>
    <message>
        <source>Glorot normal</source>
        <translation>Glorot normal</translation>
    </message>
    <message>
        <source>Glorot uniform</source>
        <translation>Glorot gleichverteilt</translation>
    </message>
    <message>
        <source>He normal</source>
        <translation>He normal</translation>
    </message>
    <message>
        <source>He uniform</source>
        <translation>He gleichverteilt</translation>
    </message>
    <message>
        <source>LeCun normal</source>
        <translation>LeCun normal</translation>
    </message>
    <message>
        <source>LeCun uniform</source>
        <translation>LeCun gleichverteilt</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>Nullen</translation>
    </message>
    <message>
        <source>no output node gives the target &quot;%1&quot;; list it here, or add an output node for it</source>
        <translation>kein Ausgabeknoten liefert die Zielgröße &quot;%1&quot;; führen Sie sie hier auf oder fügen Sie einen Ausgabeknoten dafür hinzu</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already gives the target &quot;%2&quot;; list each target in one output node only</source>
        <translation>&quot;%1&quot; liefert bereits die Zielgröße &quot;%2&quot;; führen Sie jede Zielgröße nur in einem Ausgabeknoten auf</translation>
    </message>
    <message>
        <source>equations need exact gradients, so a backward graph is for problems on data; remove it</source>
        <translation>Gleichungen brauchen exakte Gradienten, daher ist ein Rückwärtsgraph nur für Aufgaben mit Daten gedacht; entfernen Sie ihn</translation>
    </message>
    <message>
        <source>the network has no weights to train; unfreeze a node, or add a dense node</source>
        <translation>das Netz hat keine Gewichte zum Trainieren; geben Sie einen Knoten frei oder fügen Sie einen Dense-Knoten hinzu</translation>
    </message>
    <message>
        <source>there are %1 numbers for an input of %2; give one number, one for each channel, or one for each value</source>
        <translation>es gibt %1 Zahlen für eine Eingabe der Form %2; geben Sie eine Zahl an, eine je Kanal oder eine je Wert</translation>
    </message>
    <message>
        <source>its inputs are %1 and %2; give them the same shape, or make one of them 1 wide</source>
        <translation>seine Eingaben sind %1 und %2; geben Sie ihnen dieselbe Form oder einer von ihnen die Breite 1</translation>
    </message>
    <message>
        <source>it takes two inputs, but has %1; remove the other edges</source>
        <translation>er erwartet zwei Eingaben, hat aber %1; entfernen Sie die übrigen Kanten</translation>
    </message>
    <message>
        <source>its inputs are %1 and %2 wide; make them equally wide</source>
        <translation>seine Eingaben sind %1 und %2 breit; machen Sie sie gleich breit</translation>
    </message>
    <message>
        <source>the sizes add up to %1, but the input is %3, and is cut along its first axis; make them add up to %2</source>
        <translation>die Größen ergeben zusammen %1, aber die Eingabe ist %3 und wird entlang ihrer ersten Achse geteilt; wählen Sie Größen mit der Summe %2</translation>
    </message>
    <message>
        <source>the shape has %1 axes; give from 1 to %2</source>
        <translation>die Form hat %1 Achsen; geben Sie 1 bis %2 an</translation>
    </message>
    <message>
        <source>each axis needs a length of 1 or more, and only one may be -1 for whatever is left</source>
        <translation>jede Achse braucht eine Länge von mindestens 1, und nur eine darf -1 für den Rest sein</translation>
    </message>
    <message>
        <source>its input is %1, and these %2 numbers do not fill %3; give lengths whose product is %2</source>
        <translation>seine Eingabe ist %1, und diese %2 Zahlen füllen %3 nicht aus; geben Sie Längen an, deren Produkt %2 ist</translation>
    </message>
    <message>
        <source>it would need more than a billion numbers in one value or weight; make it or its input smaller</source>
        <translation>er bräuchte mehr als eine Milliarde Zahlen in einem Wert oder Gewicht; verkleinern Sie ihn oder seine Eingabe</translation>
    </message>
    <message>
        <source>it takes a flat value, but its input is %1; put a flatten node before it</source>
        <translation>er erwartet einen flachen Wert, aber seine Eingabe ist %1; setzen Sie einen Abflachen-Knoten davor</translation>
    </message>
    <message>
        <source>its inputs are %1 and %2, and may differ in the first axis only; make the other axes agree, or put a flatten node after each</source>
        <translation>seine Eingaben sind %1 und %2, dürfen sich aber nur in der ersten Achse unterscheiden; gleichen Sie die übrigen Achsen an oder setzen Sie hinter jede einen Abflachen-Knoten</translation>
    </message>
    <message>
        <source>%1 of the network&apos;s %2 tensors start from this file</source>
        <translation>%1 der %2 Tensoren des Netzes erhalten ihre Startwerte aus dieser Datei</translation>
    </message>
    <message>
        <source>%1; it has another shape for %2</source>
        <translation>%1; sie hat eine andere Form für %2</translation>
    </message>
    <message>
        <source>%1; it lacks %2</source>
        <translation>%1; nicht enthalten: %2</translation>
    </message>
    <message>
        <source>%1; no node takes its %2</source>
        <translation>%1; von keinem Knoten übernommen: %2</translation>
    </message>
    <message>
        <source>it is a run&apos;s checkpoint, which does not describe the network; export the model as safetensors, and use that file</source>
        <translation>dies ist der Checkpoint eines Laufs, der das Netz nicht beschreibt; exportieren Sie das Modell als safetensors und verwenden Sie jene Datei</translation>
    </message>
    <message>
        <source>it holds weights, but does not describe their network; export the model from Ansatz as safetensors, and use that file</source>
        <translation>die Datei enthält Gewichte, beschreibt aber nicht deren Netz; exportieren Sie das Modell aus Ansatz als safetensors und verwenden Sie jene Datei</translation>
    </message>
    <message>
        <source>a newer Ansatz has exported it; update this one</source>
        <translation>die Datei stammt aus einer neueren Version von Ansatz; aktualisieren Sie diese Version</translation>
    </message>
    <message>
        <source>the description of its network is damaged at &quot;%1&quot;; export the model again</source>
        <translation>die Beschreibung des Netzes ist bei &quot;%1&quot; beschädigt; exportieren Sie das Modell erneut</translation>
    </message>
    <message>
        <source>the tensor &quot;%1&quot; is missing, or has not the shape that its node needs; export the model again</source>
        <translation>der Tensor &quot;%1&quot; fehlt oder hat nicht die Form, die sein Knoten braucht; exportieren Sie das Modell erneut</translation>
    </message>
    <message>
        <source>it is ignored; set the gradient to formula, or clear it</source>
        <translation>sie wird ignoriert; stellen Sie den Gradienten auf Formel oder löschen Sie sie</translation>
    </message>
    <message>
        <source>it leads to no adjoint node, so it has no effect; connect it or remove it</source>
        <translation>er führt zu keinem adjungierten Knoten und hat daher keine Wirkung; verbinden oder entfernen Sie ihn</translation>
    </message>
    <message>
        <source>it lies on a cycle that passes no delay node; add one, or remove an edge that leads back</source>
        <translation>er liegt auf einem Zyklus ohne Verzögerungsknoten; fügen Sie einen hinzu oder entfernen Sie eine zurückführende Kante</translation>
    </message>
    <message>
        <source>it lies on a cycle; remove an edge that leads back, or allow loops and lead it through a delay node</source>
        <translation>er liegt auf einem Zyklus; entfernen Sie eine zurückführende Kante, oder erlauben Sie Schleifen und leiten Sie sie durch einen Verzögerungsknoten</translation>
    </message>
    <message>
        <source>it works only in a loop; allow loops, or remove it</source>
        <translation>er funktioniert nur in einer Schleife; erlauben Sie Schleifen oder entfernen Sie ihn</translation>
    </message>
    <message>
        <source>it closes no loop; lead its output back to its input, through the nodes that are to be repeated</source>
        <translation>er schließt keine Schleife; leiten Sie seine Ausgabe durch die zu wiederholenden Knoten zurück zu seiner Eingabe</translation>
    </message>
    <message>
        <source>it leads into no loop; connect it to a node on a cycle with a delay node</source>
        <translation>er führt in keine Schleife; verbinden Sie ihn mit einem Knoten auf einem Zyklus mit Verzögerungsknoten</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the same loop has %2 rounds; give both the same number</source>
        <translation>&quot;%1&quot; in derselben Schleife hat %2 Runden; geben Sie beiden dieselbe Anzahl</translation>
    </message>
    <message>
        <source>choose a model that was exported in the safetensors format</source>
        <translation>wählen Sie ein Modell, das im Format safetensors exportiert wurde</translation>
    </message>
    <message>
        <source>that model computes nothing in a node &quot;%1&quot;; its nodes are %2</source>
        <translation>jenes Modell berechnet nichts in einem Knoten &quot;%1&quot;; seine Knoten sind %2</translation>
    </message>
    <message>
        <source>its input is %1 wide, but that model takes %2 values (%3); give it those</source>
        <translation>seine Eingabe ist %1 breit, aber jenes Modell erwartet %2 Werte (%3); übergeben Sie ihm diese</translation>
    </message>
    <message>
        <source>Clip norm</source>
        <translation>Normbegrenzung</translation>
    </message>
    <message>
        <source>A gradient that is longer than this is scaled down to it, and keeps its direction. Try 1 if the loss has sudden spikes, as loops often give.</source>
        <translation>Ein längerer Gradient wird auf diese Länge verkleinert und behält seine Richtung. Versuchen Sie 1, wenn der Verlust plötzliche Spitzen zeigt, wie oft bei Schleifen.</translation>
    </message>
    <message>
        <source>Clip value</source>
        <translation>Wertbegrenzung</translation>
    </message>
    <message>
        <source>Rho</source>
        <translation>Rho</translation>
    </message>
    <message>
        <source>AMSGrad</source>
        <translation>AMSGrad</translation>
    </message>
    <message>
        <source>it cannot be copied into the run: %1</source>
        <translation>die Datei kann nicht in den Lauf kopiert werden: %1</translation>
    </message>
    <message>
        <source>%1 needs the residuals of equations; on data, choose L-BFGS or Adam</source>
        <translation>%1 braucht die Residuen von Gleichungen; wählen Sie bei Daten L-BFGS oder Adam</translation>
    </message>
    <message>
        <source>%1 searches along the true gradient, which noise, rounding, a gradient rule or a backward graph hides; choose Adam or SGD</source>
        <translation>%1 sucht entlang des wahren Gradienten, den Rauschen, Rundung, eine Gradientenregel oder ein Rückwärtsgraph verdeckt; wählen Sie Adam oder SGD</translation>
    </message>
    <message>
        <source>%1 needs the same loss at every evaluation, which dropout prevents; choose Adam or SGD, or remove the dropout</source>
        <translation>%1 braucht bei jeder Auswertung denselben Verlust, was Dropout verhindert; wählen Sie Adam oder SGD oder entfernen Sie das Dropout</translation>
    </message>
    <message>
        <source>it acts on the points and conditions of equations; remove it from a problem on data</source>
        <translation>er wirkt auf die Punkte und Bedingungen von Gleichungen; entfernen Sie ihn aus einer Aufgabe mit Daten</translation>
    </message>
    <message>
        <source>a batch needs %1 GB, and the limit is %2 GB; choose smaller batches, smaller images or a smaller network</source>
        <translation>ein Batch braucht %1 GB, die Grenze liegt bei %2 GB; wählen Sie kleinere Batches, kleinere Bilder oder ein kleineres Netz</translation>
    </message>
    <message>
        <source>batch normalisation needs two or more samples in a batch</source>
        <translation>die Batch-Normalisierung braucht mindestens zwei Beispiele je Batch</translation>
    </message>
    <message>
        <source>only a run on data is evaluated on samples; for equations, name the file as the problem&apos;s reference</source>
        <translation>nur ein Lauf mit Daten wird an Beispielen ausgewertet; geben Sie bei Gleichungen die Datei als Referenz der Aufgabe an</translation>
    </message>
    <message>
        <source>it has no samples</source>
        <translation>es sind keine Beispiele enthalten</translation>
    </message>
    <message>
        <source>the training loss is not a finite number; lower the learning rate</source>
        <translation>der Trainingsverlust ist keine endliche Zahl; verringern Sie die Lernrate</translation>
    </message>
    <message>
        <source>%1 training samples</source>
        <translation>%1 Trainingsbeispiele</translation>
    </message>
    <message>
        <source>%1 training points</source>
        <translation>%1 Trainingspunkte</translation>
    </message>
    <message>
        <source>resuming at step %1: %2 parameters, %3, %4 threads, %5</source>
        <translation>Fortsetzung bei Schritt %1: %2 Parameter, %3, %4 Threads, %5</translation>
    </message>
    <message>
        <source>training: %2 parameters, %3, %4 threads, %5</source>
        <translation>Training: %2 Parameter, %3, %4 Threads, %5</translation>
    </message>
    <message>
        <source>the run has no step left: %1</source>
        <translation>dem Lauf bleibt kein Schritt mehr: %1</translation>
    </message>
    <message>
        <source>the loss is not a finite number at %1</source>
        <translation>der Verlust ist bei %1 keine endliche Zahl</translation>
    </message>
    <message>
        <source>the gradient is not a finite number</source>
        <translation>der Gradient ist keine endliche Zahl</translation>
    </message>
    <message>
        <source>this loss needs classes, but &quot;%1&quot; is read as numbers; mark it as a category, or choose another loss</source>
        <translation>dieser Verlust braucht Klassen, aber &quot;%1&quot; wird als Zahlen gelesen; kennzeichnen Sie die Zielgröße als Kategorie oder wählen Sie einen anderen Verlust</translation>
    </message>
    <message>
        <source>binary cross-entropy takes &quot;%1&quot; for probabilities; put a sigmoid before its output node</source>
        <translation>die binäre Kreuzentropie deutet &quot;%1&quot; als Wahrscheinlichkeiten; setzen Sie ein Sigmoid vor den Ausgabeknoten</translation>
    </message>
    <message>
        <source>the hinge loss needs scores of either sign for &quot;%1&quot;; remove the sigmoid or softmax before its output node</source>
        <translation>der Hinge-Verlust braucht für &quot;%1&quot; Scores mit beiden Vorzeichen; entfernen Sie das Sigmoid oder Softmax vor dem Ausgabeknoten</translation>
    </message>
    <message>
        <source>stopped after one step</source>
        <translation>nach einem Schritt gestoppt</translation>
    </message>
    <message>
        <source>%1, before the first step; check the problem and the model there</source>
        <translation>%1, vor dem ersten Schritt; prüfen Sie dort die Aufgabe und das Modell</translation>
    </message>
    <message>
        <source>%1, after step %2; the last good weights are kept. Lower the learning rate, or check the problem there</source>
        <translation>%1, nach Schritt %2; die letzten guten Gewichte bleiben erhalten. Verringern Sie die Lernrate oder prüfen Sie dort die Aufgabe</translation>
    </message>
    <message>
        <source>%1, sample %2</source>
        <translation>%1, Beispiel %2</translation>
    </message>
    <message>
        <source>the shape is %1, but the first axis must count from 1 to 2 billion samples, and no axis may be empty</source>
        <translation>die Form ist %1, aber die erste Achse muss 1 bis 2 Milliarden Beispiele zählen, und keine Achse darf leer sein</translation>
    </message>
    <message>
        <source>entry %1 is not a finite number; fill it, or remove the sample (both count from 0)</source>
        <translation>Eintrag %1 ist keine endliche Zahl; füllen Sie ihn oder entfernen Sie das Beispiel (beide zählen ab 0)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not among the classes of &quot;%2&quot;, of which the nearest is &quot;%3&quot;; correct it, or remove the sample</source>
        <translation>&quot;%1&quot; gehört nicht zu den Klassen von &quot;%2&quot;, am ähnlichsten ist &quot;%3&quot;; korrigieren Sie den Wert oder entfernen Sie das Beispiel</translation>
    </message>
    <message>
        <source>A CSV or TSV table with a row of names, and then a row for each sample.</source>
        <translation>Eine CSV- oder TSV-Tabelle mit einer Zeile von Namen und danach einer Zeile je Beispiel.</translation>
    </message>
    <message>
        <source>The columns to predict. A column of text has classes.</source>
        <translation>Die Spalten, die vorhergesagt werden. Eine Textspalte hat Klassen.</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>Ignoriert</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>Kategorien</translation>
    </message>
    <message>
        <source>Empty cells</source>
        <translation>Leere Zellen</translation>
    </message>
    <message>
        <source>Rows of numbers and text in a CSV or TSV file.</source>
        <translation>Zeilen aus Zahlen und Text in einer CSV- oder TSV-Datei.</translation>
    </message>
    <message>
        <source>The arrays to predict from.</source>
        <translation>Die Arrays, aus denen vorhergesagt wird.</translation>
    </message>
    <message>
        <source>Arrays</source>
        <translation>Arrays</translation>
    </message>
    <message>
        <source>Arrays in npy, npz or IDX files, with the samples along their first axis.</source>
        <translation>Arrays in npy-, npz- oder IDX-Dateien, mit den Beispielen entlang der ersten Achse.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Test folder</source>
        <translation>Testordner</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>as the first image</source>
        <translation>wie das erste Bild</translation>
    </message>
    <message>
        <source>Reconstruct</source>
        <translation>Rekonstruieren</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Image files, in a folder for each class.</source>
        <translation>Bilddateien, mit einem Ordner je Klasse.</translation>
    </message>
    <message>
        <source>there is no column &quot;%1&quot; in %2; the nearest name on line %3 is &quot;%4&quot;</source>
        <translation>es gibt keine Spalte &quot;%1&quot; in %2; der ähnlichste Name in Zeile %3 ist &quot;%4&quot;</translation>
    </message>
    <message>
        <source>its noise or stochastic rounding is random, so an export cannot give the same predictions; export as safetensors, and start a model without it from those weights</source>
        <translation>sein Rauschen oder stochastisches Runden ist zufällig, daher kann ein Export nicht dieselben Vorhersagen liefern; exportieren Sie als safetensors und starten Sie mit diesen Gewichten ein Modell ohne Zufall</translation>
    </message>
    <message>
        <source>a C++ header cannot hold convolutions, pooling or upsampling; export the model as ONNX</source>
        <translation>ein C++-Header kann keine Faltungen, kein Pooling und kein Upsampling enthalten; exportieren Sie das Modell als ONNX</translation>
    </message>
    <message>
        <source>its pads are neither equal at both ends nor &quot;same&quot;</source>
        <translation>seine pads sind weder an beiden Enden gleich noch &quot;same&quot;</translation>
    </message>
    <message>
        <source>A block needs a name, and one without a dot.</source>
        <translation>Ein Block braucht einen Namen, und zwar ohne Punkt.</translation>
    </message>
    <message>
        <source>Another block is called &quot;%1&quot;; choose a different name.</source>
        <translation>Ein anderer Block heißt bereits &quot;%1&quot;; wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Block &quot;%1&quot;</source>
        <translation>Block &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Forward graph</source>
        <translation>Vorwärtsgraph</translation>
    </message>
    <message>
        <source>%1, node &quot;%2&quot;</source>
        <translation>%1, Knoten &quot;%2&quot;</translation>
    </message>
    <message>
        <source>out of memory; use fewer points, smaller batches or a smaller network</source>
        <translation>nicht genug Speicher; verwenden Sie weniger Punkte, kleinere Batches oder ein kleineres Netz</translation>
    </message>
    <message>
        <source>the compressed file is damaged (%1); save or fetch it again</source>
        <translation>die komprimierte Datei ist beschädigt (%1); speichern oder laden Sie sie erneut</translation>
    </message>
    <message>
        <source>%1, array &quot;%2&quot;</source>
        <translation>%1, Array &quot;%2&quot;</translation>
    </message>
    <message>
        <source>the image cannot be read (%1); replace or remove it</source>
        <translation>das Bild kann nicht gelesen werden (%1); ersetzen oder entfernen Sie es</translation>
    </message>
    <message>
        <source>precision %1, stochastic</source>
        <translation>Präzision %1, stochastisch</translation>
    </message>
    <message>
        <source>precision %1</source>
        <translation>Präzision %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>leakage %1</source>
        <translation>Leckrate %1</translation>
    </message>
    <message>
        <source>magnitude %1</source>
        <translation>Stärke %1</translation>
    </message>
    <message>
        <source>Stochastic</source>
        <translation>Stochastisch</translation>
    </message>
    <message>
        <source>Quantise</source>
        <translation>Quantisieren</translation>
    </message>
    <message>
        <source>Reduced precision: rounds each value to evenly spaced levels. By default the gradient passes straight through.</source>
        <translation>Verringerte Präzision: rundet jeden Wert auf gleichmäßig verteilte Stufen. Standardmäßig wird der Gradient unverändert durchgereicht.</translation>
    </message>
    <message>
        <source>Clamp</source>
        <translation>Begrenzen</translation>
    </message>
    <message>
        <source>Keeps each value within a range, as a device that saturates does.</source>
        <translation>Hält jeden Wert in einem Bereich, wie ein Bauteil, das in die Sättigung geht.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordnung</translation>
    </message>
    <message>
        <source>Lp normalise</source>
        <translation>Lp-Normierung</translation>
    </message>
    <message>
        <source>Divides a sample, or a whole tensor of weights, by its Lp norm, so that every value is within ±1.</source>
        <translation>Teilt ein Beispiel oder einen ganzen Gewichtstensor durch seine Lp-Norm, sodass jeder Wert innerhalb von ±1 liegt.</translation>
    </message>
    <message>
        <source>Magnitude</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Leakage</source>
        <translation>Leckrate</translation>
    </message>
    <message>
        <source>Gaussian noise</source>
        <translation>Gauß-Rauschen</translation>
    </message>
    <message>
        <source>Adds normal noise, such as thermal noise, in training and in evaluation.</source>
        <translation>Addiert normalverteiltes Rauschen, etwa thermisches, im Training und in der Auswertung.</translation>
    </message>
    <message>
        <source>The standard deviation.</source>
        <translation>Die Standardabweichung.</translation>
    </message>
    <message>
        <source>Laplacian noise</source>
        <translation>Laplace-Rauschen</translation>
    </message>
    <message>
        <source>Adds noise with exponential tails, in training and in evaluation.</source>
        <translation>Addiert Rauschen mit exponentiellen Ausläufern, im Training und in der Auswertung.</translation>
    </message>
    <message>
        <source>The b of the density exp(-|n| / b) / 2b.</source>
        <translation>Das b der Dichte exp(-|n| / b) / 2b.</translation>
    </message>
    <message>
        <source>Uniform noise</source>
        <translation>Gleichverteiltes Rauschen</translation>
    </message>
    <message>
        <source>Adds noise that is evenly spread within a bound, in training and in evaluation.</source>
        <translation>Addiert Rauschen, das innerhalb einer Schranke gleichverteilt ist, im Training und in der Auswertung.</translation>
    </message>
    <message>
        <source>The bound on either side of 0.</source>
        <translation>Die Schranke zu beiden Seiten von 0.</translation>
    </message>
    <message>
        <source>Poisson noise</source>
        <translation>Poisson-Rauschen</translation>
    </message>
    <message>
        <source>Shot noise: counts each value in quanta that arrive by chance, in training and in evaluation. Its leakage is that of a signal of 1.</source>
        <translation>Schrotrauschen: zählt jeden Wert in zufällig eintreffenden Quanten, im Training und in der Auswertung. Die Leckrate gilt für ein Signal von 1.</translation>
    </message>
    <message>
        <source>The size of one quantum, such as a photon.</source>
        <translation>Die Größe eines Quants, etwa eines Photons.</translation>
    </message>
    <message>
        <source>a backward graph cannot follow the loop through &quot;%1&quot;; group the loop into a block, whose adjoint covers all its rounds</source>
        <translation>ein Rückwärtsgraph kann der Schleife durch &quot;%1&quot; nicht folgen; gruppieren Sie die Schleife zu einem Block, dessen Adjungierte alle Runden umfasst</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Weights of</source>
        <translation>Gewichte von</translation>
    </message>
    <message>
        <source>Stands for a group of nodes, which can be used many times. The group&apos;s input and output nodes are its ports, in their order.</source>
        <translation>Steht für eine Gruppe von Knoten, die mehrfach verwendet werden kann. Die Eingabe- und Ausgabeknoten der Gruppe sind, in ihrer Reihenfolge, seine Anschlüsse.</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>The id of the node in that model whose output it gives, such as the end of an encoder. Leave it empty for the whole model.</source>
        <translation>Die ID des Knotens in jenem Modell, dessen Ausgabe er liefert, etwa das Ende eines Encoders. Lassen Sie sie für das ganze Modell leer.</translation>
    </message>
    <message>
        <source>Trained model</source>
        <translation>Trainiertes Modell</translation>
    </message>
    <message>
        <source>Another project&apos;s network, with the weights that it has learnt. Unfreeze it to train them further.</source>
        <translation>Das Netz eines anderen Projekts mit seinen gelernten Gewichten. Geben Sie es frei, um sie weiter zu trainieren.</translation>
    </message>
    <message>
        <source>Start value</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>Closes a loop: in each round it gives what it was given in the round before. All rounds share their weights, and the nodes after the loop see the last.</source>
        <translation>Schließt eine Schleife: In jeder Runde liefert er, was er in der Runde davor erhalten hat. Alle Runden teilen ihre Gewichte, und die Knoten nach der Schleife sehen die letzte.</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>Sequence step</source>
        <translation>Sequenzschritt</translation>
    </message>
    <message>
        <source>Gives the loop that it leads into one step of a sequence in each round.</source>
        <translation>Übergibt der Schleife, in die er führt, in jeder Runde einen Schritt einer Sequenz.</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Loss gradient</source>
        <translation>Verlustgradient</translation>
    </message>
    <message>
        <source>Starts a backward graph with the gradient of the loss at an output node.</source>
        <translation>Beginnt einen Rückwärtsgraphen mit dem Gradienten des Verlusts an einem Ausgabeknoten.</translation>
    </message>
    <message>
        <source>Adjoint</source>
        <translation>Adjungierte</translation>
    </message>
    <message>
        <source>Takes the gradient at a node&apos;s output, gives the gradient at its input, and lets its weights learn. Several gradients that lead to it are added.</source>
        <translation>Nimmt den Gradienten an der Ausgabe eines Knotens, liefert den Gradienten an dessen Eingabe und lässt dessen Gewichte lernen. Mehrere ankommende Gradienten werden addiert.</translation>
    </message>
    <message>
        <source>parameters: %1</source>
        <translation>Parameter: %1</translation>
    </message>
    <message>
        <source>not trained: %1</source>
        <translation>nicht trainiert: %1</translation>
    </message>
    <message>
        <source>Block %1</source>
        <translation>Block %1</translation>
    </message>
    <message>
        <source>That would close a cycle without a delay node: &quot;%1&quot; already leads to &quot;%2&quot;.</source>
        <translation>Das würde einen Zyklus ohne Verzögerungsknoten schließen: &quot;%1&quot; führt bereits zu &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>there is no node &quot;%1&quot; of the block &quot;%2&quot; here; name one, or leave this empty for weights of its own</source>
        <translation>es gibt hier keinen Knoten &quot;%1&quot; des Blocks &quot;%2&quot;; nennen Sie einen oder lassen Sie dies für eigene Gewichte leer</translation>
    </message>
    <message>
        <source>&quot;%1&quot; uses the weights of &quot;%2&quot;; name a node that has its own</source>
        <translation>&quot;%1&quot; verwendet die Gewichte von &quot;%2&quot;; nennen Sie einen Knoten, der eigene hat</translation>
    </message>
    <message>
        <source>its weights are those of &quot;%1&quot;; freeze that node instead</source>
        <translation>seine Gewichte sind die von &quot;%1&quot;; frieren Sie stattdessen jenen Knoten ein</translation>
    </message>
    <message>
        <source>an equation&apos;s derivatives cannot be carried through &quot;%1&quot; (%2); remove it, or use it in a problem on data</source>
        <translation>die Ableitungen einer Gleichung lassen sich nicht durch &quot;%1&quot; (%2) führen; entfernen Sie den Knoten oder verwenden Sie ihn in einer Aufgabe mit Daten</translation>
    </message>
    <message>
        <source>A block needs a name that no other block has.</source>
        <translation>Ein Block braucht einen Namen, den kein anderer Block hat.</translation>
    </message>
    <message>
        <source>Input and output nodes stay outside a block. Select the nodes between them.</source>
        <translation>Eingabe- und Ausgabeknoten bleiben außerhalb eines Blocks. Wählen Sie die Knoten dazwischen aus.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; shares the weights of &quot;%2&quot;. Select both of them, or neither.</source>
        <translation>&quot;%1&quot; teilt die Gewichte von &quot;%2&quot;. Wählen Sie beide aus oder keinen.</translation>
    </message>
    <message>
        <source>size %1</source>
        <translation>Größe %1</translation>
    </message>
    <message>
        <source>factor %1</source>
        <translation>Faktor %1</translation>
    </message>
    <message>
        <source>Conv1D</source>
        <translation>Conv1D</translation>
    </message>
    <message>
        <source>A convolution: trained filters slide along a sequence of channels × length. A flat value is one channel.</source>
        <translation>Eine Faltung: Trainierte Filter gleiten über eine Sequenz aus Kanälen × Länge. Ein flacher Wert ist ein Kanal.</translation>
    </message>
    <message>
        <source>Conv2D</source>
        <translation>Conv2D</translation>
    </message>
    <message>
        <source>A convolution: trained filters slide over an image of channels × height × width.</source>
        <translation>Eine Faltung: Trainierte Filter gleiten über ein Bild aus Kanälen × Höhe × Breite.</translation>
    </message>
    <message>
        <source>Transposed Conv1D</source>
        <translation>Transponierte Conv1D</translation>
    </message>
    <message>
        <source>A transposed convolution, which makes a sequence stride times as long, as in a decoder.</source>
        <translation>Eine transponierte Faltung, die eine Sequenz um den Faktor der Schrittweite verlängert, wie in einem Decoder.</translation>
    </message>
    <message>
        <source>Transposed Conv2D</source>
        <translation>Transponierte Conv2D</translation>
    </message>
    <message>
        <source>A transposed convolution, which makes an image stride times as high and wide, as in a decoder.</source>
        <translation>Eine transponierte Faltung, die Höhe und Breite eines Bildes um den Faktor der Schrittweite vergrößert, wie in einem Decoder.</translation>
    </message>
    <message>
        <source>Max pooling</source>
        <translation>Max-Pooling</translation>
    </message>
    <message>
        <source>The largest value in each window of each channel.</source>
        <translation>Der größte Wert in jedem Fenster jedes Kanals.</translation>
    </message>
    <message>
        <source>Average pooling</source>
        <translation>Mittelwert-Pooling</translation>
    </message>
    <message>
        <source>The mean of each window of each channel.</source>
        <translation>Der Mittelwert jedes Fensters jedes Kanals.</translation>
    </message>
    <message>
        <source>Global average pooling</source>
        <translation>Globales Mittelwert-Pooling</translation>
    </message>
    <message>
        <source>The mean of each whole channel, as a flat value.</source>
        <translation>Der Mittelwert jedes ganzen Kanals, als flacher Wert.</translation>
    </message>
    <message>
        <source>Upsample</source>
        <translation>Upsampling</translation>
    </message>
    <message>
        <source>Enlarges a sequence or an image by repeating each value.</source>
        <translation>Vergrößert eine Sequenz oder ein Bild durch Wiederholen jedes Werts.</translation>
    </message>
    <message>
        <source>Softmax</source>
        <translation>Softmax</translation>
    </message>
    <message>
        <source>exp(x) of each feature over their sum, which turns scores into probabilities.</source>
        <translation>exp(x) jedes Merkmals, geteilt durch deren Summe; so werden aus Scores Wahrscheinlichkeiten.</translation>
    </message>
    <message>
        <source>The sum of two or more inputs of one shape, as in a skip connection. An input of width 1 is added to every feature.</source>
        <translation>Die Summe von zwei oder mehr Eingaben gleicher Form, wie in einer Skip-Verbindung. Eine Eingabe der Breite 1 wird zu jedem Merkmal addiert.</translation>
    </message>
    <message>
        <source>The product of two or more inputs of one shape, feature by feature. An input of width 1 multiplies every feature.</source>
        <translation>Das Produkt von zwei oder mehr Eingaben gleicher Form, Merkmal für Merkmal. Eine Eingabe der Breite 1 multipliziert jedes Merkmal.</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>Abziehen</translation>
    </message>
    <message>
        <source>Its first input less its second, of the same shape. An input of width 1 applies to every feature.</source>
        <translation>Die erste Eingabe minus die zweite von gleicher Form. Eine Eingabe der Breite 1 gilt für jedes Merkmal.</translation>
    </message>
    <message>
        <source>Dot product</source>
        <translation>Skalarprodukt</translation>
    </message>
    <message>
        <source>One number: the sum of the products of two equally wide inputs. It joins the branch and the trunk of a DeepONet.</source>
        <translation>Eine Zahl: die Summe der Produkte zweier gleich breiter Eingaben. Es verbindet Branch und Trunk eines DeepONet.</translation>
    </message>
    <message>
        <source>Joins two or more inputs side by side, in the order of their edges. Images are joined along their channels.</source>
        <translation>Fügt zwei oder mehr Eingaben in der Reihenfolge ihrer Kanten aneinander. Bilder werden entlang ihrer Kanäle verbunden.</translation>
    </message>
    <message>
        <source>rate %1</source>
        <translation>Rate %1</translation>
    </message>
    <message>
        <source>Batch norm</source>
        <translation>Batch-Norm</translation>
    </message>
    <message>
        <source>Batch normalisation: standardises each channel or feature over the batch, then scales and shifts it. Evaluation uses the running mean and variance.</source>
        <translation>Batch-Normalisierung: standardisiert jeden Kanal oder jedes Merkmal über den Batch und skaliert und verschiebt das Ergebnis. Die Auswertung verwendet die gleitenden Werte von Mittelwert und Varianz.</translation>
    </message>
    <message>
        <source>Layer norm</source>
        <translation>Schicht-Norm</translation>
    </message>
    <message>
        <source>Layer normalisation: standardises each sample over all its values, then scales and shifts each value.</source>
        <translation>Schichtnormalisierung: standardisiert jedes Beispiel über alle seine Werte und skaliert und verschiebt dann jeden Wert.</translation>
    </message>
    <message>
        <source>The share of the values that become 0. Raise it if the validation loss rises while the training loss falls.</source>
        <translation>Der Anteil der Werte, die 0 werden. Erhöhen Sie ihn, wenn der Validierungsverlust steigt, während der Trainingsverlust fällt.</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>Dropout</translation>
    </message>
    <message>
        <source>In training, sets random values to 0 and scales up the rest, against overfitting. In evaluation it does nothing.</source>
        <translation>Setzt im Training zufällige Werte auf 0 und skaliert die übrigen hoch, gegen Überanpassung. In der Auswertung ohne Wirkung.</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Abflachen</translation>
    </message>
    <message>
        <source>Lays an image or a sequence out in one row, channel after channel, as a dense node needs it.</source>
        <translation>Legt ein Bild oder eine Sequenz Kanal für Kanal in eine Reihe, wie es ein Dense-Knoten braucht.</translation>
    </message>
    <message>
        <source>Reshape</source>
        <translation>Umformen</translation>
    </message>
    <message>
        <source>Gives the same numbers, in the same order, another shape.</source>
        <translation>Gibt denselben Zahlen in derselben Reihenfolge eine andere Form.</translation>
    </message>
    <message>
        <source>it belongs in the backward graph; move it there, or remove it</source>
        <translation>er gehört in den Rückwärtsgraphen; verschieben Sie ihn dorthin oder entfernen Sie ihn</translation>
    </message>
    <message>
        <source>a backward graph has no output nodes; lead gradients into adjoint nodes</source>
        <translation>ein Rückwärtsgraph hat keine Ausgabeknoten; leiten Sie Gradienten in adjungierte Knoten</translation>
    </message>
    <message>
        <source>Nesterov</source>
        <translation>Nesterov</translation>
    </message>
    <message>
        <source>Initial sum</source>
        <translation>Anfangssumme</translation>
    </message>
    <message>
        <source>Where the sum of squared gradients starts. Raise it for shorter first steps.</source>
        <translation>Der Startwert der Summe der quadrierten Gradienten. Erhöhen Sie ihn für kürzere erste Schritte.</translation>
    </message>
    <message>
        <source>Adagrad</source>
        <translation>Adagrad</translation>
    </message>
    <message>
        <source>Scales each weight&apos;s step by all its gradients so far, so steps shrink by themselves. It suits inputs that are seldom active.</source>
        <translation>Skaliert den Schritt jedes Gewichts mit all seinen bisherigen Gradienten, sodass die Schritte von selbst schrumpfen. Geeignet für selten aktive Eingaben.</translation>
    </message>
    <message>
        <source>RMSprop</source>
        <translation>RMSprop</translation>
    </message>
    <message>
        <source>Divides each weight&apos;s step by the root mean square of its recent gradients.</source>
        <translation>Teilt den Schritt jedes Gewichts durch das quadratische Mittel seiner jüngsten Gradienten.</translation>
    </message>
    <message>
        <source>Adadelta</source>
        <translation>Adadelta</translation>
    </message>
    <message>
        <source>Scales each weight&apos;s step by the ratio of its recent steps to its recent gradients, so the learning rate can stay at 1.</source>
        <translation>Skaliert den Schritt jedes Gewichts mit dem Verhältnis seiner jüngsten Schritte zu seinen jüngsten Gradienten, sodass die Lernrate bei 1 bleiben kann.</translation>
    </message>
    <message>
        <source>input &quot;%1&quot;</source>
        <translation>Eingabe &quot;%1&quot;</translation>
    </message>
    <message>
        <source>target &quot;%1&quot;</source>
        <translation>Zielgröße &quot;%1&quot;</translation>
    </message>
    <message>
        <source>loss of &quot;%1&quot;</source>
        <translation>Verlust von &quot;%1&quot;</translation>
    </message>
    <message>
        <source>backward node &quot;%1&quot;</source>
        <translation>Rückwärtsknoten &quot;%1&quot;</translation>
    </message>
    <message>
        <source>backward edge %1</source>
        <translation>Rückwärtskante %1</translation>
    </message>
    <message>
        <source>block &quot;%1&quot;</source>
        <translation>Block &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the samples have changed since the run began; start a new run</source>
        <translation>die Beispiele haben sich seit Beginn des Laufs geändert; starten Sie einen neuen Lauf</translation>
    </message>
    <message>
        <source>a problem on data has no domains to sample</source>
        <translation>eine Aufgabe mit Daten hat keine Gebiete, in denen Punkte verteilt werden</translation>
    </message>
    <message>
        <source>it is damaged: %1</source>
        <translation>die Datei ist beschädigt: %1</translation>
    </message>
    <message>
        <source>a multi-label problem has no network to draw</source>
        <translation>eine Multi-Label-Aufgabe hat kein Netz zum Zeichnen</translation>
    </message>
    <message>
        <source>this kind of model has no format &quot;%1&quot;; its formats are %2</source>
        <translation>diese Modellart hat kein Format &quot;%1&quot;; ihre Formate sind %2</translation>
    </message>
    <message>
        <source>it needs the columns label and positive</source>
        <translation>die Spalten label und positive sind erforderlich</translation>
    </message>
    <message>
        <source>there is no label %1; the labels are 0 to %2</source>
        <translation>es gibt kein Label %1; die Labels sind 0 bis %2</translation>
    </message>
    <message>
        <source>the label %1 is listed twice</source>
        <translation>das Label %1 ist doppelt aufgeführt</translation>
    </message>
    <message>
        <source>the label %1 has the weight %2; weights lie between 1e-9 and 1e9</source>
        <translation>das Label %1 hat das Gewicht %2; Gewichte liegen zwischen 1e-9 und 1e9</translation>
    </message>
    <message>
        <source>it has no rows</source>
        <translation>die Datei hat keine Zeilen</translation>
    </message>
    <message>
        <source>no row has a label; a matrix of features belongs under the dense features</source>
        <translation>keine Zeile hat ein Label; eine Merkmalsmatrix gehört zu den dichten Merkmalen</translation>
    </message>
    <message>
        <source>no row has a feature; write them as index:value, or name dense features</source>
        <translation>keine Zeile hat ein Merkmal; schreiben Sie sie als index:value oder geben Sie dichte Merkmale an</translation>
    </message>
    <message>
        <source>there are %1 features, and the limit is %2; hash them into fewer</source>
        <translation>es gibt %1 Merkmale, die Grenze liegt bei %2; verringern Sie ihre Zahl durch Hashing</translation>
    </message>
    <message>
        <source>it has %1 columns, but the training rows have %2 features</source>
        <translation>die Datei hat %1 Spalten, aber die Trainingszeilen haben %2 Merkmale</translation>
    </message>
    <message>
        <source>log(1 + x)</source>
        <translation>log(1 + x)</translation>
    </message>
    <message>
        <source>Square root</source>
        <translation>Quadratwurzel</translation>
    </message>
    <message>
        <source>Squared hinge</source>
        <translation>Quadrierter Hinge</translation>
    </message>
    <message>
        <source>Logistic</source>
        <translation>Logistisch</translation>
    </message>
    <message>
        <source>Huber hinge</source>
        <translation>Huber-Hinge</translation>
    </message>
    <message>
        <source>L2</source>
        <translation>L2</translation>
    </message>
    <message>
        <source>L1</source>
        <translation>L1</translation>
    </message>
    <message>
        <source>Elastic net</source>
        <translation>Elastic Net</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>Gleich</translation>
    </message>
    <message>
        <source>Raise positives by propensity</source>
        <translation>Positive nach Propensität anheben</translation>
    </message>
    <message>
        <source>Lower negatives by propensity</source>
        <translation>Negative nach Propensität absenken</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>Aus einer Datei</translation>
    </message>
    <message>
        <source>Dual coordinate descent</source>
        <translation>Dualer Koordinatenabstieg</translation>
    </message>
    <message>
        <source>Newton</source>
        <translation>Newton</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Null</translation>
    </message>
    <message>
        <source>Mean-separating</source>
        <translation>Mittelwerttrennend</translation>
    </message>
    <message>
        <source>An earlier model</source>
        <translation>Ein früheres Modell</translation>
    </message>
    <message>
        <source>What a row on the wrong side costs. The squared hinge trains fastest, Huber&apos;s forgives wrong labels, and logistic scores are log-odds.</source>
        <translation>Was eine Zeile auf der falschen Seite kostet. Der quadrierte Hinge trainiert am schnellsten, der von Huber verzeiht falsche Labels, und logistische Scores sind Log-Odds.</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>The weight of the loss against the penalty. Raise it to fit the training rows more closely.</source>
        <translation>Das Gewicht des Verlusts gegenüber dem Strafterm. Erhöhen Sie es für eine engere Anpassung an die Trainingszeilen.</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>Strafterm</translation>
    </message>
    <message>
        <source>L2 is usually the most accurate. L1 leaves few weights, and the elastic net lies between.</source>
        <translation>L2 ist meist am genauesten. L1 lässt wenige Gewichte übrig, und Elastic Net liegt dazwischen.</translation>
    </message>
    <message>
        <source>Share of L1</source>
        <translation>L1-Anteil</translation>
    </message>
    <message>
        <source>Weighting</source>
        <translation>Gewichtung</translation>
    </message>
    <message>
        <source>Weighting file</source>
        <translation>Gewichtungsdatei</translation>
    </message>
    <message>
        <source>Propensity A</source>
        <translation>Propensität A</translation>
    </message>
    <message>
        <source>Propensity B</source>
        <translation>Propensität B</translation>
    </message>
    <message>
        <source>Cull below</source>
        <translation>Verwerfen unter</translation>
    </message>
    <message>
        <source>Weights of no more than this magnitude are dropped, to keep the model small. Lower it if rows are not normalised.</source>
        <translation>Gewichte mit höchstens diesem Betrag werden verworfen, damit das Modell klein bleibt. Verringern Sie ihn, wenn die Zeilen nicht normiert sind.</translation>
    </message>
    <message>
        <source>Cull up to a loss</source>
        <translation>Verwerfen bis Verlust</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Earlier model</source>
        <translation>Früheres Modell</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>Most iterations</source>
        <translation>Max. Iterationen</translation>
    </message>
    <message>
        <source>First label</source>
        <translation>Erstes Label</translation>
    </message>
    <message>
        <source>Label count</source>
        <translation>Anzahl Labels</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>Training file</source>
        <translation>Trainingsdatei</translation>
    </message>
    <message>
        <source>A line for each row: its labels with commas between them, and then index:value pairs.</source>
        <translation>Eine Textzeile je Datenzeile: ihre Labels, durch Kommas getrennt, und dann Paare index:value.</translation>
    </message>
    <message>
        <source>Dense features</source>
        <translation>Dichte Merkmale</translation>
    </message>
    <message>
        <source>Dense test features</source>
        <translation>Dichte Testmerkmale</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Transformation</translation>
    </message>
    <message>
        <source>Hash features</source>
        <translation>Merkmale hashen</translation>
    </message>
    <message>
        <source>tf-idf</source>
        <translation>tf-idf</translation>
    </message>
    <message>
        <source>Normalise rows</source>
        <translation>Zeilen normieren</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>Klassifikator</translation>
    </message>
    <message>
        <source>What is minimised for each label, and which weights are kept.</source>
        <translation>Was für jedes Label minimiert wird und welche Gewichte erhalten bleiben.</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Löser</translation>
    </message>
    <message>
        <source>How the classifiers are found, and for which labels.</source>
        <translation>Wie die Klassifikatoren bestimmt werden und für welche Labels.</translation>
    </message>
    <message>
        <source>choose the file of training rows</source>
        <translation>wählen Sie die Datei mit den Trainingszeilen</translation>
    </message>
    <message>
        <source>choose the file with the labels of the dense test features</source>
        <translation>wählen Sie die Datei mit den Labels der dichten Testmerkmale</translation>
    </message>
    <message>
        <source>choose the table of the labels&apos; weights</source>
        <translation>wählen Sie die Tabelle mit den Gewichten der Labels</translation>
    </message>
    <message>
        <source>the weighting file is not used; set this to &quot;file&quot;, or clear the file</source>
        <translation>die Gewichtungsdatei wird nicht verwendet; setzen Sie dies auf &quot;file&quot; oder leeren Sie die Dateiangabe</translation>
    </message>
    <message>
        <source>choose the model to start from</source>
        <translation>wählen Sie das Ausgangsmodell</translation>
    </message>
    <message>
        <source>the earlier model is not used; set this to &quot;model&quot;, or clear the file</source>
        <translation>das frühere Modell wird nicht verwendet; setzen Sie dies auf &quot;model&quot; oder leeren Sie die Dateiangabe</translation>
    </message>
    <message>
        <source>the dual method needs a hinge loss and the L2 penalty; choose another</source>
        <translation>das duale Verfahren braucht einen Hinge-Verlust und den L2-Strafterm; wählen Sie ein anderes</translation>
    </message>
    <message>
        <source>the dual method starts from zero; choose another method</source>
        <translation>das duale Verfahren beginnt bei null; wählen Sie ein anderes Verfahren</translation>
    </message>
    <message>
        <source>it is an archive; save the matrix alone, as an npy file</source>
        <translation>dies ist ein Archiv; speichern Sie die Matrix allein als npy-Datei</translation>
    </message>
    <message>
        <source>it is not a matrix; it needs two axes, the first of them for the rows</source>
        <translation>dies ist keine Matrix; nötig sind zwei Achsen, die erste für die Zeilen</translation>
    </message>
    <message>
        <source>the value at [%1, %2] is not a finite number</source>
        <translation>der Wert bei [%1, %2] ist keine endliche Zahl</translation>
    </message>
    <message>
        <source>a matrix of labels may hold only zeros and ones</source>
        <translation>eine Label-Matrix darf nur Nullen und Einsen enthalten</translation>
    </message>
    <message>
        <source>it has features of its own; leave out the dense features, or give a file of labels alone</source>
        <translation>die Datei hat eigene Merkmale; lassen Sie die dichten Merkmale weg oder geben Sie eine Datei nur mit Labels an</translation>
    </message>
    <message>
        <source>it has %1 rows, but %2 has %3</source>
        <translation>die Datei hat %1 Zeilen, aber %2 hat %3</translation>
    </message>
    <message>
        <source>it has %1 weights for each label, but these rows need %2</source>
        <translation>es hat %1 Gewichte je Label, aber diese Zeilen brauchen %2</translation>
    </message>
    <message>
        <source>it has the feature %1, but the header says that there are %2 features</source>
        <translation>die Zeile hat das Merkmal %1, aber laut Kopfzeile gibt es %2 Merkmale</translation>
    </message>
    <message>
        <source>it has the label %1, but the header says that there are %2 labels</source>
        <translation>die Zeile hat das Label %1, aber laut Kopfzeile gibt es %2 Labels</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a label; labels are whole numbers from 0 to %2, with commas between them</source>
        <translation>&quot;%1&quot; ist kein Label; Labels sind ganze Zahlen von 0 bis %2, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a feature; write index:value, with spaces between features and commas between labels</source>
        <translation>&quot;%1&quot; ist kein Merkmal; schreiben Sie index:value, mit Leerzeichen zwischen Merkmalen und Kommas zwischen Labels</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no finite value; write a number with a decimal point, and put spaces between features</source>
        <translation>&quot;%1&quot; hat keinen endlichen Wert; schreiben Sie eine Zahl mit Dezimalpunkt und trennen Sie Merkmale durch Leerzeichen</translation>
    </message>
    <message>
        <source>the feature %1 is given twice</source>
        <translation>das Merkmal %1 ist doppelt angegeben</translation>
    </message>
    <message>
        <source>the header says that there are %1 labels, and the limit is %2</source>
        <translation>laut Kopfzeile gibt es %1 Labels, die Grenze liegt bei %2</translation>
    </message>
    <message>
        <source>the header says that there are %1 rows, but %2 lines follow; correct the header, or remove it</source>
        <translation>laut Kopfzeile gibt es %1 Zeilen, aber es folgen %2; korrigieren oder entfernen Sie die Kopfzeile</translation>
    </message>
    <message>
        <source>Converged</source>
        <translation>Konvergiert</translation>
    </message>
    <message>
        <source>Not converged</source>
        <translation>Nicht konvergiert</translation>
    </message>
    <message>
        <source>it is not a multi-label model; choose the file labels.weights of a run</source>
        <translation>dies ist kein Multi-Label-Modell; wählen Sie die Datei labels.weights eines Laufs</translation>
    </message>
    <message>
        <source>Multi-label</source>
        <translation>Multi-Label</translation>
    </message>
    <message>
        <source>Sparse rows with any number of labels each, and a linear classifier for every label.</source>
        <translation>Dünn besetzte Zeilen mit je beliebig vielen Labels und ein linearer Klassifikator für jedes Label.</translation>
    </message>
    <message>
        <source>no row has a label, so there is nothing to compare with</source>
        <translation>keine Zeile hat ein Label, daher gibt es nichts zu vergleichen</translation>
    </message>
    <message>
        <source>Sparse matrix (SciPy)</source>
        <translation>Dünn besetzte Matrix (SciPy)</translation>
    </message>
    <message>
        <source>Sparse text (DiSMEC++)</source>
        <translation>Dünn besetzt als Text (DiSMEC++)</translation>
    </message>
    <message>
        <source>it is for networks, and a multi-label problem does not use it</source>
        <translation>dies gilt für Netze, und eine Multi-Label-Aufgabe verwendet es nicht</translation>
    </message>
    <message>
        <source>each thread may need %1 GB, and the limit is %2 GB; hash the features into fewer</source>
        <translation>jeder Thread kann %1 GB brauchen, die Grenze liegt bei %2 GB; verringern Sie die Zahl der Merkmale durch Hashing</translation>
    </message>
    <message>
        <source>the weights are incomplete from byte %1 on; those labels are trained again</source>
        <translation>die Gewichte sind ab Byte %1 unvollständig; diese Labels werden erneut trainiert</translation>
    </message>
    <message>
        <source>training %1 labels: %2 rows, %3 features, %4, %5 threads, %6</source>
        <translation>Training von %1 Labels: %2 Zeilen, %3 Merkmale, %4, %5 Threads, %6</translation>
    </message>
    <message>
        <source>dual coordinate descent</source>
        <translation>dualer Koordinatenabstieg</translation>
    </message>
    <message>
        <source>Newton&apos;s method</source>
        <translation>Newton-Verfahren</translation>
    </message>
    <message>
        <source>label %1 has failed, since its numbers overflowed</source>
        <translation>Label %1 ist wegen eines Zahlenüberlaufs fehlgeschlagen</translation>
    </message>
    <message>
        <source>label %1 has not converged in %2 iterations, and is kept as it is</source>
        <translation>Label %1 ist in %2 Iterationen nicht konvergiert und bleibt, wie es ist</translation>
    </message>
    <message>
        <source>all %1 labels are trained</source>
        <translation>alle %1 Labels sind trainiert</translation>
    </message>
    <message>
        <source>%1 labels are trained; resume the run for the other %2</source>
        <translation>%1 Labels sind trainiert; setzen Sie den Lauf für die übrigen %2 fort</translation>
    </message>
    <message>
        <source>the numbers of every label overflowed; normalise the rows, or lower C</source>
        <translation>bei jedem Label gab es einen Zahlenüberlauf; normieren Sie die Zeilen oder verringern Sie C</translation>
    </message>
    <message>
        <source>%1 labels have not converged; normalise the rows, lower C or allow more iterations</source>
        <translation>%1 Labels sind nicht konvergiert; normieren Sie die Zeilen, verringern Sie C oder erlauben Sie mehr Iterationen</translation>
    </message>
    <message>
        <source>only multi-label runs can be merged</source>
        <translation>nur Multi-Label-Läufe lassen sich zusammenführen</translation>
    </message>
    <message>
        <source>it differs from %1 in %2; runs to merge may differ only in their solvers and ranges of labels</source>
        <translation>er unterscheidet sich von %1 in %2; zusammenzuführende Läufe dürfen sich nur in ihren Lösern und Label-Bereichen unterscheiden</translation>
    </message>
    <message>
        <source>it belongs to another run</source>
        <translation>die Datei gehört zu einem anderen Lauf</translation>
    </message>
    <message>
        <source>it is damaged at byte %1; resume the run to train the lost labels again</source>
        <translation>die Datei ist bei Byte %1 beschädigt; setzen Sie den Lauf fort, um die verlorenen Labels erneut zu trainieren</translation>
    </message>
    <message>
        <source>%1 labels are not trained, and have no weights in the export</source>
        <translation>%1 Labels sind nicht trainiert und haben im Export keine Gewichte</translation>
    </message>
    <message>
        <source>give one file of rows, or dense features and then their labels</source>
        <translation>geben Sie eine Datei mit Zeilen an, oder dichte Merkmale und danach deren Labels</translation>
    </message>
    <message>
        <source>only a multi-label run has top labels</source>
        <translation>nur ein Multi-Label-Lauf hat Top-Labels</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>every run of the sweep failed</source>
        <translation>alle Läufe der Studie sind fehlgeschlagen</translation>
    </message>
    <message>
        <source>Scales numbers to mean 0 and deviation 1 on the training rows. Predictions stay in your own units. Turn it off only if your numbers are already scaled as the model needs them.</source>
        <translation>Skaliert Zahlen auf Mittelwert 0 und Standardabweichung 1 über die Trainingszeilen. Vorhersagen bleiben in Ihren Einheiten. Schalten Sie dies nur aus, wenn Ihre Zahlen schon so skaliert sind, wie das Modell sie braucht.</translation>
    </message>
    <message>
        <source>Gives each class the same share of every split. It follows the first target that has classes. Keep it on when some classes are rare; turn it off for a purely random split.</source>
        <translation>Gibt jeder Klasse in jedem Teil der Aufteilung denselben Anteil. Maßgeblich ist die erste Zielgröße mit Klassen. Lassen Sie dies an, wenn manche Klassen selten sind; schalten Sie es für eine rein zufällige Aufteilung aus.</translation>
    </message>
    <message>
        <source>What counts as a miss. Automatic is the squared error for numbers and cross-entropy for classes. Set it if outliers pull the fit, or to smooth labels.</source>
        <translation>Was als Abweichung zählt. Automatisch ist der quadratische Fehler für Zahlen und die Kreuzentropie für Klassen. Legen Sie ihn fest, wenn Ausreißer die Anpassung verzerren oder um Labels zu glätten.</translation>
    </message>
    <message>
        <source>Another loss for some of the targets, under their names. Use it when targets mix numbers and classes, or one matters more than the rest.</source>
        <translation>Ein anderer Verlust für einzelne Zielgrößen, unter deren Namen. Nützlich, wenn die Zielgrößen Zahlen und Klassen mischen oder eine wichtiger ist als die übrigen.</translation>
    </message>
    <message>
        <source>Threads that prepare batches ahead; with 0, each is prepared when it is needed. The result is the same. Raise it if large samples keep training waiting and cores are idle.</source>
        <translation>Threads, die Batches im Voraus vorbereiten; bei 0 wird jeder erst bei Bedarf vorbereitet. Das Ergebnis ist dasselbe. Erhöhen Sie den Wert, wenn das Training auf große Beispiele wartet und Kerne frei sind.</translation>
    </message>
    <message>
        <source>How a prediction is compared with its target. For numbers use the squared error, or Huber&apos;s or the absolute error if there are outliers; for classes, a cross-entropy.</source>
        <translation>Wie eine Vorhersage mit ihrer Zielgröße verglichen wird. Verwenden Sie für Zahlen den quadratischen Fehler, bei Ausreißern den Huber-Verlust oder den absoluten Fehler, und für Klassen eine Kreuzentropie.</translation>
    </message>
    <message>
        <source>How much it counts beside the losses of other targets. Raise it for a target that is fitted worse than the others, or matters more.</source>
        <translation>Wie viel er neben den Verlusten anderer Zielgrößen zählt. Erhöhen Sie den Wert für eine Zielgröße, die schlechter getroffen wird als die anderen oder wichtiger ist.</translation>
    </message>
    <message>
        <source>The error at which Huber&apos;s loss turns from square to linear. With standardised targets it is in standard deviations. Lower it if outliers still pull the fit.</source>
        <translation>Der Fehler, bei dem der Huber-Verlust von quadratisch zu linear wechselt. Bei standardisierten Zielgrößen gilt er in Standardabweichungen. Verringern Sie ihn, wenn Ausreißer die Anpassung noch verzerren.</translation>
    </message>
    <message>
        <source>The name of its test samples in an npz file. Give it if the file holds both parts, as x_train and x_test.</source>
        <translation>Der Name der Testbeispiele in einer npz-Datei. Geben Sie ihn an, wenn die Datei beide Teile enthält, etwa x_train und x_test.</translation>
    </message>
    <message>
        <source>Its numbers are codes for classes. Automatic means that they are in a target with one integer for each sample. Turn it off for a target that is a count, and on for an input of codes.</source>
        <translation>Die Zahlen sind Codes für Klassen. Automatisch gilt das für eine Zielgröße mit einer ganzen Zahl je Beispiel. Schalten Sie dies für eine Zielgröße aus, die eine Anzahl ist, und für eine Eingabe aus Codes ein.</translation>
    </message>
    <message>
        <source>The names of the classes 0, 1, 2 and so on. Give them to see names instead of numbers in results and predictions.</source>
        <translation>Die Namen der Klassen 0, 1, 2 und so weiter. Geben Sie sie an, um in Ergebnissen und Vorhersagen Namen statt Zahlen zu sehen.</translation>
    </message>
    <message>
        <source>The share of each domain&apos;s points that the weights are fitted to. Raise it when data are scarce, and lower the others so that all sum to at most 1.</source>
        <translation>Der Anteil der Punkte jedes Gebiets, an den die Gewichte angepasst werden. Erhöhen Sie ihn bei knappen Daten und verringern Sie die anderen, sodass die Summe höchstens 1 ist.</translation>
    </message>
    <message>
        <source>The share held back to judge the finished model. Raise it if the test figures vary much from seed to seed; lower it to leave more for training.</source>
        <translation>Der Anteil, der zur Beurteilung des fertigen Modells zurückgehalten wird. Erhöhen Sie ihn, wenn die Testwerte von Seed zu Seed stark schwanken; verringern Sie ihn, damit mehr für das Training bleibt.</translation>
    </message>
    <message>
        <source>The share held back to watch for overfitting while training runs. Raise it if the validation loss is erratic. Early stopping needs it above 0.</source>
        <translation>Der Anteil, der zurückgehalten wird, um während des Trainings Überanpassung zu erkennen. Erhöhen Sie ihn, wenn der Validierungsverlust sprunghaft ist. Für den vorzeitigen Stopp muss er über 0 liegen.</translation>
    </message>
    <message>
        <source>The share held back for predictions, which are written as a table. Leave it at 0 unless you want that table; a finished run can predict on any file.</source>
        <translation>Der Anteil, der für Vorhersagen zurückgehalten wird, die als Tabelle geschrieben werden. Lassen Sie ihn bei 0, wenn Sie diese Tabelle nicht brauchen; ein fertiger Lauf kann für jede Datei vorhersagen.</translation>
    </message>
    <message>
        <source>In a plane, the degrees by which it is turned anticlockwise. Use it to tilt the shape, as for a vane at an angle to the flow.</source>
        <translation>In der Ebene der Winkel in Grad, um den sie gegen den Uhrzeigersinn gedreht wird. Damit neigen Sie die Form, etwa für eine schräg angeströmte Schaufel.</translation>
    </message>
    <message>
        <source>A table of the vertices, one in each row, instead of the list. Use it for an outline with many corners, such as an aerofoil.</source>
        <translation>Eine Tabelle der Eckpunkte, einer je Zeile, anstelle der Liste. Nützlich für einen Umriss mit vielen Ecken, etwa ein Tragflächenprofil.</translation>
    </message>
    <message>
        <source>How many points to generate, before they are split for training and tests. Raise it if the validation loss stays far above the training loss; lower it for faster steps.</source>
        <translation>Wie viele Punkte erzeugt werden, bevor sie auf Training und Tests aufgeteilt werden. Erhöhen Sie die Anzahl, wenn der Validierungsverlust weit über dem Trainingsverlust bleibt; verringern Sie sie für schnellere Schritte.</translation>
    </message>
    <message>
        <source>What domains call this shape when they pick it or its faces. Name it if it needs a condition of its own, as a hole or an inlet does.</source>
        <translation>Der Name, unter dem Gebiete diese Form oder ihre Randflächen auswählen. Benennen Sie sie, wenn sie eine eigene Bedingung braucht, wie ein Loch oder ein Einlass.</translation>
    </message>
    <message>
        <source>A closed mesh of triangles, as binary or ASCII STL. Put bodies that touch into separate files, and join them with a union.</source>
        <translation>Ein geschlossenes Dreiecksnetz als binäres oder ASCII-STL. Legen Sie Körper, die sich berühren, in getrennte Dateien und verbinden Sie sie durch eine Vereinigung.</translation>
    </message>
    <message>
        <source>Multiplies its coordinates: 0.001 turns millimetres into metres. Change it if the file&apos;s unit of length is not that of your equations.</source>
        <translation>Multipliziert die Koordinaten: 0.001 macht aus Millimetern Meter. Ändern Sie den Wert, wenn die Längeneinheit der Datei nicht die Ihrer Gleichungen ist.</translation>
    </message>
    <message>
        <source>end the name with .png, .svg or .pdf</source>
        <translation>lassen Sie den Namen auf .png, .svg oder .pdf enden</translation>
    </message>
    <message>
        <source>the first guess of %1 must be a number</source>
        <translation>der Startwert von %1 muss eine Zahl sein</translation>
    </message>
    <message>
        <source>another program is writing to it; wait until that has ended</source>
        <translation>ein anderes Programm schreibt gerade hinein; warten Sie, bis es fertig ist</translation>
    </message>
    <message>
        <source>Whether its weights keep the values that they start with. Turn it on to keep loaded weights while the rest trains, and off to fine-tune them.</source>
        <translation>Ob die Gewichte ihre Startwerte behalten. Schalten Sie dies ein, um geladene Gewichte zu erhalten, während der Rest trainiert, und aus, um sie fein abzustimmen.</translation>
    </message>
    <message>
        <source>The function applied to each unit. Hidden layers need one; the last layer usually has none. Use a smooth one such as tanh for equations, and ReLU or GELU on data.</source>
        <translation>Die Funktion, die auf jedes Neuron angewendet wird. Verborgene Schichten brauchen eine; die letzte Schicht hat meist keine. Verwenden Sie für Gleichungen eine glatte wie tanh und für Daten ReLU oder GELU.</translation>
    </message>
    <message>
        <source>Whether a trainable constant is added to each unit. Turn it off if your hardware has none, or if a batch normalisation follows with no activation between.</source>
        <translation>Ob zu jedem Neuron eine trainierbare Konstante addiert wird. Schalten Sie dies aus, wenn Ihre Hardware keine hat oder ohne Aktivierung dazwischen eine Batch-Normalisierung folgt.</translation>
    </message>
    <message>
        <source>The loss gains this times the sum of the weights&apos; magnitudes, which drives many of them to 0. For problems on data. Try 1e-5 if few of the inputs matter, and lower it if the fit suffers.</source>
        <translation>Zum Verlust kommt dieser Wert mal die Summe der Beträge der Gewichte hinzu, was viele von ihnen auf 0 treibt. Für Aufgaben mit Daten. Versuchen Sie 1e-5, wenn nur wenige Eingaben wichtig sind, und weniger, wenn die Anpassung leidet.</translation>
    </message>
    <message>
        <source>The loss gains this times the sum of the weights&apos; squares, which keeps them small. For problems on data. Try 1e-4 if the validation loss rises while the training loss falls.</source>
        <translation>Zum Verlust kommt dieser Wert mal die Summe der Quadrate der Gewichte hinzu, was sie klein hält. Für Aufgaben mit Daten. Versuchen Sie 1e-4, wenn der Validierungsverlust steigt, während der Trainingsverlust fällt.</translation>
    </message>
    <message>
        <source>What analog hardware does to the weights and biases, in order, in every pass. The optimiser updates a clean copy. For problems on data. To train for a chip, add a clamp, then rounding, then noise.</source>
        <translation>Was analoge Hardware in jedem Durchlauf der Reihe nach mit den Gewichten und Bias-Werten macht. Der Optimierer aktualisiert eine unverfälschte Kopie. Für Aufgaben mit Daten. Um für einen Chip zu trainieren, fügen Sie erst eine Begrenzung, dann eine Rundung und dann Rauschen hinzu.</translation>
    </message>
    <message>
        <source>What the node does to the gradient on its way back: differentiate exactly, pass it straight through, stop it, or compute a formula. On data, change it to train through a step that has no slope.</source>
        <translation>Was der Knoten mit dem Gradienten auf dem Rückweg macht: exakt ableiten, ihn unverändert durchreichen, ihn stoppen oder eine Formel berechnen. Ändern Sie dies bei Daten, um durch eine Stufe ohne Steigung hindurch zu trainieren.</translation>
    </message>
    <message>
        <source>The gradient at the input, from the gradient g at the output, the input x and the output y, as in g*(1 - y^2). Write one where the true slope is of no use, as if(abs(x) &lt; 1, g, 0) for a rounding.</source>
        <translation>Der Gradient an der Eingabe, berechnet aus dem Gradienten g an der Ausgabe, der Eingabe x und der Ausgabe y, wie in g*(1 - y^2). Schreiben Sie eine Formel, wo die wahre Steigung nichts nützt, etwa if(abs(x) &lt; 1, g, 0) für eine Rundung.</translation>
    </message>
    <message>
        <source>Which output of that node, if it has several: part1, part2 and so on. Set it for an edge from a split, or from a block with several outputs.</source>
        <translation>Welche Ausgabe jenes Knotens, wenn er mehrere hat: part1, part2 und so weiter. Geben Sie dies für eine Kante an, die von einem aufteilenden Knoten oder von einem Block mit mehreren Ausgaben kommt.</translation>
    </message>
    <message>
        <source>Groups of nodes by name, which block nodes use. Make one for a part that repeats, or whose weights are shared.</source>
        <translation>Benannte Gruppen von Knoten, die von Blockknoten verwendet werden. Legen Sie eine für einen Teil an, der sich wiederholt oder dessen Gewichte geteilt werden.</translation>
    </message>
    <message>
        <source>The way of the gradient, as a graph of its own. On data, edit it to add noise to gradients or to reroute them, as in feedback alignment.</source>
        <translation>Der Weg des Gradienten als eigener Graph. Bearbeiten Sie ihn bei Daten, um Gradienten zu verrauschen oder umzuleiten, wie beim Feedback Alignment.</translation>
    </message>
    <message>
        <source>Whether a cycle may lead through a delay node. Turn it on for a recurrent network.</source>
        <translation>Ob ein Zyklus durch einen Verzögerungsknoten führen darf. Schalten Sie dies für ein rekurrentes Netz ein.</translation>
    </message>
    <message>
        <source>A safetensors file. Each node starts from the weights that have its name and shape there. Give one to go on from an earlier model instead of from random weights.</source>
        <translation>Eine safetensors-Datei. Jeder Knoten beginnt mit den Gewichten, die dort seinen Namen und seine Form haben. Geben Sie eine an, um von einem früheren Modell statt von zufälligen Gewichten auszugehen.</translation>
    </message>
    <message>
        <source>How many channels it gives. Raise it if even the training loss stays high; lower it for speed. It is usual to double it after each pooling.</source>
        <translation>Wie viele Kanäle er liefert. Erhöhen Sie die Anzahl, wenn selbst der Trainingsverlust hoch bleibt; verringern Sie sie für mehr Tempo. Üblich ist, sie nach jedem Pooling zu verdoppeln.</translation>
    </message>
    <message>
        <source>How far the window moves at a time: one number, or one for each axis. Use 2 to halve the size in place of pooling or, in a transposed convolution, to double it.</source>
        <translation>Wie weit das Fenster jeweils weiterrückt: eine Zahl oder eine je Achse. Mit 2 halbieren Sie die Größe anstelle eines Poolings oder verdoppeln sie in einer transponierten Faltung.</translation>
    </message>
    <message>
        <source>How much is cropped from both ends of the output: one number, or one for each axis. Leave it empty for an output that is stride times as long as the input. Set it to match a model from elsewhere.</source>
        <translation>Wie viel an beiden Enden der Ausgabe abgeschnitten wird: eine Zahl oder eine je Achse. Bleibt dies leer, ist die Ausgabe um den Faktor der Schrittweite länger als die Eingabe. Geben Sie es an, um ein fremdes Modell nachzubilden.</translation>
    </message>
    <message>
        <source>How many zeros are put at both ends: one number, or one for each axis. Leave it empty for &quot;same&quot;, which keeps the input&apos;s length, divided by the stride; 0 is &quot;valid&quot;. Use 0 if zeros at the edges would mislead.</source>
        <translation>Wie viele Nullen an beiden Enden angefügt werden: eine Zahl oder eine je Achse. Leer bedeutet &quot;same&quot; und erhält die Länge der Eingabe, geteilt durch die Schrittweite; 0 ist &quot;valid&quot;. Verwenden Sie 0, wenn Nullen an den Rändern irreführen würden.</translation>
    </message>
    <message>
        <source>Lengthens the output at its end, by less than the stride: one number, or one for each axis. It needs a padding. Raise it if a decoder&apos;s output comes out just short of its target.</source>
        <translation>Verlängert die Ausgabe an ihrem Ende um weniger als die Schrittweite: eine Zahl oder eine je Achse. Erfordert ein Padding. Erhöhen Sie den Wert, wenn die Ausgabe eines Decoders etwas kürzer ausfällt als seine Zielgröße.</translation>
    </message>
    <message>
        <source>How far the window moves at a time: one number, or one for each axis. Leave it empty for the size. Set it below the size for windows that overlap.</source>
        <translation>Wie weit das Fenster jeweils weiterrückt: eine Zahl oder eine je Achse. Bleibt dies leer, gilt die Größe. Wählen Sie weniger als die Größe, damit die Fenster überlappen.</translation>
    </message>
    <message>
        <source>The function applied in each of its layers. Keep it smooth, as tanh is, for equations of second or higher order; on data, try ReLU or GELU.</source>
        <translation>Die Funktion, die in jeder seiner Schichten angewendet wird. Wählen Sie für Gleichungen zweiter oder höherer Ordnung eine glatte wie tanh; versuchen Sie bei Daten ReLU oder GELU.</translation>
    </message>
    <message>
        <source>Is added to the variance, so that nothing is divided by 0. Change it to match a model from elsewhere, such as 0.001 for Keras, or raise it if nearly constant values turn noisy.</source>
        <translation>Wird zur Varianz addiert, damit nicht durch 0 geteilt wird. Ändern Sie den Wert, um ein fremdes Modell nachzubilden, etwa 0.001 für Keras, oder erhöhen Sie ihn, wenn fast konstante Werte zu rauschen beginnen.</translation>
    </message>
    <message>
        <source>How much of the elastic net is L1. Raise it for a smaller model; lower it if accuracy suffers.</source>
        <translation>Der Anteil von L1 am Elastic Net. Erhöhen Sie ihn für ein kleineres Modell; verringern Sie ihn, wenn die Genauigkeit leidet.</translation>
    </message>
    <message>
        <source>Scales C for each label&apos;s positive and negative rows. Propensities favour rare labels, which are the likeliest to be missing from rows. Choose them if rare labels matter, and judge by PSP@k.</source>
        <translation>Skaliert C für die positiven und negativen Zeilen jedes Labels. Propensitäten begünstigen seltene Labels, die am ehesten in Zeilen fehlen. Wählen Sie sie, wenn seltene Labels wichtig sind, und urteilen Sie nach PSP@k.</translation>
    </message>
    <message>
        <source>A table with the columns label, positive and, if wanted, negative. Labels that it leaves out have the weight 1. Use it, with the weighting set to file, when some labels cost more to miss.</source>
        <translation>Eine Tabelle mit den Spalten label, positive und wahlweise negative. Nicht aufgeführte Labels haben das Gewicht 1. Verwenden Sie sie mit der Gewichtung aus einer Datei, wenn es bei manchen Labels mehr kostet, sie zu übersehen.</translation>
    </message>
    <message>
        <source>The exponent of the propensity model, for weighting and for metrics. Published values are 0.5 for Wikipedia and 0.6 for Amazon. Change it to compare with such results.</source>
        <translation>Der Exponent des Propensitätsmodells, für Gewichtung und Metriken. Veröffentlichte Werte sind 0.5 für Wikipedia und 0.6 für Amazon. Ändern Sie ihn zum Vergleich mit solchen Ergebnissen.</translation>
    </message>
    <message>
        <source>The offset of the propensity model. Published values are 0.4 for Wikipedia and 2.6 for Amazon. Change it together with the exponent.</source>
        <translation>Der Versatz des Propensitätsmodells. Veröffentlichte Werte sind 0.4 für Wikipedia und 2.6 für Amazon. Ändern Sie ihn zusammen mit dem Exponenten.</translation>
    </message>
    <message>
        <source>In place of the threshold, drops each label&apos;s smallest weights until its loss has risen by this share, such as 0.01. Use it if no one threshold suits all labels; raise it for a smaller model.</source>
        <translation>Verwirft anstelle der Schwelle die kleinsten Gewichte jedes Labels, bis sein Verlust um diesen Anteil gestiegen ist, etwa 0.01. Nützlich, wenn keine einzelne Schwelle zu allen Labels passt; erhöhen Sie den Wert für ein kleineres Modell.</translation>
    </message>
    <message>
        <source>The dual method is fastest on normalised rows, and Newton&apos;s on others. Automatic chooses, and hands slow labels over to Newton&apos;s. Choose one yourself only to compare their speed.</source>
        <translation>Das duale Verfahren ist bei normierten Zeilen am schnellsten, sonst das Newton-Verfahren. Automatisch wählt selbst und übergibt langsame Labels an das Newton-Verfahren. Wählen Sie nur dann selbst, wenn Sie das Tempo vergleichen möchten.</translation>
    </message>
    <message>
        <source>The weights that Newton&apos;s method starts from. The dual method starts from zero. Start from an earlier model to save time after a small change, as of C.</source>
        <translation>Die Gewichte, mit denen das Newton-Verfahren beginnt. Das duale Verfahren beginnt bei null. Gehen Sie von einem früheren Modell aus, um nach einer kleinen Änderung, etwa von C, Zeit zu sparen.</translation>
    </message>
    <message>
        <source>The file labels.weights of a run on the same features. Give it, with the start set to that model, when you train again after a small change.</source>
        <translation>Die Datei labels.weights eines Laufs mit denselben Merkmalen. Geben Sie sie an und stellen Sie den Start auf dieses Modell, wenn Sie nach einer kleinen Änderung erneut trainieren.</translation>
    </message>
    <message>
        <source>A label is done when its loss is within this share of the minimum. Raise it for a quick trial; lower it if you need the weights themselves to be accurate.</source>
        <translation>Ein Label ist fertig, wenn sein Verlust höchstens um diesen Anteil über dem Minimum liegt. Erhöhen Sie den Wert für einen schnellen Versuch; verringern Sie ihn, wenn die Gewichte selbst genau sein müssen.</translation>
    </message>
    <message>
        <source>A label that needs more sweeps or steps is kept as it is, with a warning. Raise it if you get that warning.</source>
        <translation>Ein Label, das mehr Durchgänge oder Schritte braucht, bleibt mit einer Warnung, wie es ist. Erhöhen Sie den Wert, wenn Sie diese Warnung erhalten.</translation>
    </message>
    <message>
        <source>Where the range of labels to train begins. Runs of several ranges can be merged. Change it to share the labels out among machines.</source>
        <translation>Wo der Bereich der zu trainierenden Labels beginnt. Läufe mehrerer Bereiche lassen sich zusammenführen. Ändern Sie den Wert, um die Labels auf mehrere Rechner zu verteilen.</translation>
    </message>
    <message>
        <source>How many labels to train, from the first on. Set it for a quick trial, or to train one part of a large model.</source>
        <translation>Wie viele Labels ab dem ersten trainiert werden. Geben Sie dies für einen schnellen Versuch an oder um einen Teil eines großen Modells zu trainieren.</translation>
    </message>
    <message>
        <source>Rows to test on, in place of a share of the training file. Give them if your data come already split, as published sets do.</source>
        <translation>Zeilen zum Testen, anstelle eines Anteils der Trainingsdatei. Geben Sie sie an, wenn Ihre Daten schon aufgeteilt sind, wie bei veröffentlichten Datensätzen.</translation>
    </message>
    <message>
        <source>An npy matrix with a row for each row of the training file, which then holds only labels. Use it for dense features, such as embeddings.</source>
        <translation>Eine npy-Matrix mit einer Zeile für jede Zeile der Trainingsdatei, die dann nur Labels enthält. Verwenden Sie sie für dichte Merkmale, etwa Embeddings.</translation>
    </message>
    <message>
        <source>An npy matrix with a row for each row of the test file. Give it if that file holds only labels.</source>
        <translation>Eine npy-Matrix mit einer Zeile für jede Zeile der Testdatei. Geben Sie sie an, wenn diese Datei nur Labels enthält.</translation>
    </message>
    <message>
        <source>Damps large values, such as counts of words. Signs are kept. Use it if a few large counts drown the other features of their row.</source>
        <translation>Dämpft große Werte, etwa Worthäufigkeiten. Vorzeichen bleiben erhalten. Nützlich, wenn wenige große Häufigkeiten die anderen Merkmale ihrer Zeile überdecken.</translation>
    </message>
    <message>
        <source>Folds the features into this many, to save memory and time. Set it if there are millions of features, and raise it if accuracy falls.</source>
        <translation>Fasst die Merkmale zu so vielen zusammen, um Speicher und Zeit zu sparen. Geben Sie dies bei Millionen von Merkmalen an und erhöhen Sie den Wert, wenn die Genauigkeit sinkt.</translation>
    </message>
    <message>
        <source>Gives more weight to features that few training rows have. Turn it on for raw counts of words, but not for features that are weighted already.</source>
        <translation>Gewichtet Merkmale stärker, die nur wenige Trainingszeilen haben. Schalten Sie dies für rohe Worthäufigkeiten ein, aber nicht für bereits gewichtete Merkmale.</translation>
    </message>
    <message>
        <source>Scales each row to length 1. Training is then much faster, and usually more accurate. Turn it off only if a row&apos;s length carries meaning.</source>
        <translation>Skaliert jede Zeile auf die Länge 1. Das Training ist dann viel schneller und meist genauer. Schalten Sie dies nur aus, wenn die Länge einer Zeile Bedeutung trägt.</translation>
    </message>
    <message>
        <source>Adds a feature that is 1 in every row. It lets each label find its own threshold, so turn it off only if the rows have such a feature already.</source>
        <translation>Fügt ein Merkmal hinzu, das in jeder Zeile 1 ist. So findet jedes Label seine eigene Schwelle; schalten Sie dies also nur aus, wenn die Zeilen schon ein solches Merkmal haben.</translation>
    </message>
    <message>
        <source>Each entry of the gradient is cut to this magnitude. Set it if a few huge entries upset training; the clip norm is gentler, since it keeps the direction.</source>
        <translation>Jeder Eintrag des Gradienten wird auf diesen Betrag begrenzt. Geben Sie dies an, wenn wenige riesige Einträge das Training stören; die Normbegrenzung ist sanfter, weil sie die Richtung erhält.</translation>
    </message>
    <message>
        <source>Added to the gradient&apos;s scale before dividing by it. Lower it if progress stalls once the gradients are tiny. In Adadelta, raise it for longer first steps.</source>
        <translation>Wird vor der Division zur Skala des Gradienten addiert. Verringern Sie den Wert, wenn der Fortschritt bei winzigen Gradienten stockt. Erhöhen Sie ihn bei Adadelta für längere erste Schritte.</translation>
    </message>
    <message>
        <source>How much of the last step is carried into the next; 0 is plain descent. Lower it if the loss swings up and down; if you raise it, lower the learning rate.</source>
        <translation>Wie viel vom letzten Schritt in den nächsten übergeht; 0 ist einfacher Abstieg. Verringern Sie den Wert, wenn der Verlust auf und ab schwingt; wenn Sie ihn erhöhen, verringern Sie die Lernrate.</translation>
    </message>
    <message>
        <source>How much of the running means of squares a step keeps. Raise it if small batches make the steps erratic; lower it if the loss has sudden spikes.</source>
        <translation>Wie viel ein Schritt von den gleitenden Mittelwerten der Quadrate behält. Erhöhen Sie den Wert, wenn kleine Batches die Schritte sprunghaft machen; verringern Sie ihn, wenn der Verlust plötzliche Spitzen zeigt.</translation>
    </message>
    <message>
        <source>How much of the running mean of the gradient a step keeps. Raise it to smooth the noise of small batches; lower it if the loss swings up and down.</source>
        <translation>Wie viel ein Schritt vom gleitenden Mittelwert des Gradienten behält. Erhöhen Sie den Wert, um das Rauschen kleiner Batches zu glätten; verringern Sie ihn, wenn der Verlust auf und ab schwingt.</translation>
    </message>
    <message>
        <source>Whether a step is scaled by the largest mean square so far, and not by the latest. Steps then stay small after rare, large gradients. Try it if the loss keeps leaping up late in training.</source>
        <translation>Ob ein Schritt mit dem bisher größten statt mit dem jüngsten mittleren Quadrat skaliert wird. Die Schritte bleiben dann nach seltenen, großen Gradienten klein. Versuchen Sie es, wenn der Verlust spät im Training immer wieder hochspringt.</translation>
    </message>
    <message>
        <source>The rate rises linearly to its full value over this many steps. Try 100 if the loss leaps or becomes NaN in the first steps.</source>
        <translation>Die Rate steigt über so viele Schritte linear auf ihren vollen Wert. Versuchen Sie 100, wenn der Verlust in den ersten Schritten springt oder NaN wird.</translation>
    </message>
    <message>
        <source>The rate at the stage&apos;s end, as a fraction of the first. Lower it if the loss is still noisy at the end; raise it if progress stops long before.</source>
        <translation>Die Rate am Ende der Phase, als Bruchteil der anfänglichen. Verringern Sie sie, wenn der Verlust am Ende noch rauscht; erhöhen Sie sie, wenn der Fortschritt lange vorher aufhört.</translation>
    </message>
    <message>
        <source>The steps between two drops. Choose it so that the stage has a few drops; raise it if the rate falls before the loss levels off.</source>
        <translation>Die Schritte zwischen zwei Absenkungen. Wählen Sie den Wert so, dass die Phase einige Absenkungen hat; erhöhen Sie ihn, wenn die Rate fällt, bevor der Verlust abflacht.</translation>
    </message>
    <message>
        <source>What each drop multiplies the rate by. Lower it if the loss stays noisy after a drop; raise it if progress stops.</source>
        <translation>Der Faktor, mit dem jede Absenkung die Rate multipliziert. Verringern Sie ihn, wenn der Verlust nach einer Absenkung weiter rauscht; erhöhen Sie ihn, wenn der Fortschritt aufhört.</translation>
    </message>
    <message>
        <source>vector, component %1</source>
        <translation>Vektor, Komponente %1</translation>
    </message>
    <message>
        <source>nothing of the shape lies in this slice</source>
        <translation>nichts von der Form liegt in diesem Schnitt</translation>
    </message>
    <message>
        <source>When the problem ends. If a long span with many oscillations is not learnt, try a shorter one first.</source>
        <translation>Wann die Aufgabe endet. Wird eine lange Zeitspanne mit vielen Schwingungen nicht gelernt, versuchen Sie zuerst eine kürzere.</translation>
    </message>
    <message>
        <source>The least value to cover. Include all that you will ask for, since the model cannot be trusted outside the range.</source>
        <translation>Der kleinste abzudeckende Wert. Schließen Sie alles ein, was Sie abfragen werden, denn außerhalb des Bereichs ist das Modell nicht verlässlich.</translation>
    </message>
    <message>
        <source>The greatest value to cover. A narrower range is learnt sooner and more accurately.</source>
        <translation>Der größte abzudeckende Wert. Ein engerer Bereich wird schneller und genauer gelernt.</translation>
    </message>
    <message>
        <source>It never goes below this. Set it to rule out values that make no sense, such as a negative viscosity.</source>
        <translation>Der Wert fällt nie darunter. Damit schließen Sie sinnlose Werte aus, etwa eine negative Viskosität.</translation>
    </message>
    <message>
        <source>It never goes above this. Set it if the value runs away; one that ends on a bound is not fixed by the data, or started far off.</source>
        <translation>Der Wert steigt nie darüber. Geben Sie dies an, wenn er davonläuft; endet er auf einer Schranke, ist er durch die Daten nicht bestimmt oder weit entfernt gestartet.</translation>
    </message>
    <message>
        <source>Where its points come from. Choose the interior for an equation or an initial state, the boundary for its conditions, an interface between materials, and a table for measurements.</source>
        <translation>Woher die Punkte stammen. Wählen Sie das Innere für eine Gleichung oder einen Anfangszustand, den Rand für ihre Bedingungen, eine Grenzfläche zwischen Materialien und eine Tabelle für Messwerte.</translation>
    </message>
    <message>
        <source>The primitives or faces that it covers, such as hole1 or square.y_max. With none it covers all. In an interior, -name leaves a primitive out. Name some where conditions differ from part to part.</source>
        <translation>Die Grundformen oder Randflächen, die es umfasst, etwa hole1 oder square.y_max. Ohne Angabe umfasst es alle. Im Inneren lässt -name eine Grundform aus. Nennen Sie welche, wo sich die Bedingungen von Teil zu Teil unterscheiden.</translation>
    </message>
    <message>
        <source>Coordinates held at one value: t = 0 makes it the initial state. Use it too for a final state, or for a cut such as x = 0.5.</source>
        <translation>Koordinaten, die auf einem Wert festgehalten werden: t = 0 ergibt den Anfangszustand. Auch für einen Endzustand oder einen Schnitt wie x = 0.5 verwendbar.</translation>
    </message>
    <message>
        <source>Listed points, each with its coordinates in order, then time, then parameters. They are always trained on. Use them for a condition at single places, such as the level of a pressure.</source>
        <translation>Aufgelistete Punkte, jeweils mit den Koordinaten der Reihe nach, dann der Zeit, dann den Parametern. Mit ihnen wird immer trainiert. Verwenden Sie sie für eine Bedingung an einzelnen Stellen, etwa das Niveau eines Drucks.</translation>
    </message>
    <message>
        <source>A table with a column for each coordinate. Its other columns are symbols in the conditions on this domain. Use it to fit measurements, as in u = measured.</source>
        <translation>Eine Tabelle mit einer Spalte je Koordinate. Ihre übrigen Spalten sind Symbole in den Bedingungen auf diesem Gebiet. Verwenden Sie sie zur Anpassung an Messwerte, wie in u = measured.</translation>
    </message>
    <message>
        <source>The header of the column that holds a coordinate or a symbol, where the two are spelled differently. Set it if the table says Time (s) where the equations say t.</source>
        <translation>Die Überschrift der Spalte, die eine Koordinate oder ein Symbol enthält, wenn beide verschieden geschrieben werden. Geben Sie sie an, wenn in der Tabelle Zeit (s) steht, in den Gleichungen aber t.</translation>
    </message>
    <message>
        <source>How its points are generated. A domain in use must have one. Start with automatic; choose Sobol to set the count yourself, or Chebyshev for boundary layers.</source>
        <translation>Wie die Punkte erzeugt werden. Ein verwendetes Gebiet braucht eine Punktverteilung. Beginnen Sie mit der automatischen; wählen Sie Sobol, um die Anzahl selbst festzulegen, oder Tschebyschow für Grenzschichten.</translation>
    </message>
    <message>
        <source>left = right, as in u_t + u*u_x = nu*u_xx. If you know a solution, test it with Check a formula before you train.</source>
        <translation>links = rechts, wie in u_t + u*u_x = nu*u_xx. Wenn Sie eine Lösung kennen, testen Sie sie vor dem Training mit &quot;Formel prüfen&quot;.</translation>
    </message>
    <message>
        <source>Builds an initial or Dirichlet condition into the network, so that it holds without being trained. Try it if that condition is met poorly and its formula is smooth.</source>
        <translation>Baut eine Anfangs- oder Dirichlet-Bedingung in das Netz ein, sodass sie ohne Training gilt. Versuchen Sie es, wenn diese Bedingung schlecht erfüllt wird und ihre Formel glatt ist.</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Wärme</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Strömung</translation>
    </message>
    <message>
        <source>Elasticity</source>
        <translation>Elastizität</translation>
    </message>
    <message>
        <source>The body in which the equations hold. Start from a box or a ball, and subtract shapes to make holes.</source>
        <translation>Der Körper, in dem die Gleichungen gelten. Beginnen Sie mit einem Quader oder einer Kugel und ziehen Sie Formen ab, um Löcher zu erzeugen.</translation>
    </message>
    <message>
        <source>The span of time, if the solution changes with it. Leave it out for a steady problem.</source>
        <translation>Die Zeitspanne, falls sich die Lösung mit der Zeit ändert. Lassen Sie sie bei einer stationären Aufgabe weg.</translation>
    </message>
    <message>
        <source>The coordinates in which the solution repeats, over the bounds of the shape or the span of time. List one in place of writing periodic boundary conditions for it.</source>
        <translation>Die Koordinaten, in denen sich die Lösung wiederholt, über die Ausdehnung der Form oder die Zeitspanne. Führen Sie eine auf, statt periodische Randbedingungen für sie zu schreiben.</translation>
    </message>
    <message>
        <source>Coefficients that are further inputs of the network, so that one model covers a range of each. Add one instead of training again for each value.</source>
        <translation>Koeffizienten, die weitere Eingaben des Netzes sind, sodass ein Modell je einen ganzen Bereich abdeckt. Fügen Sie einen hinzu, statt für jeden Wert neu zu trainieren.</translation>
    </message>
    <message>
        <source>The names of the functions to solve for. Add one for each further quantity, unknown function or material.</source>
        <translation>Die Namen der gesuchten Funktionen. Fügen Sie für jede weitere Größe, jede unbekannte Funktion und jedes Material einen hinzu.</translation>
    </message>
    <message>
        <source>Named numbers. Each may be a formula of those before it, as 0.01/pi. Name a number that several conditions share, or that you expect to change.</source>
        <translation>Benannte Zahlen. Jede darf eine Formel aus den vorherigen sein, etwa 0.01/pi. Benennen Sie eine Zahl, die in mehreren Bedingungen vorkommt oder die Sie voraussichtlich ändern.</translation>
    </message>
    <message>
        <source>Coefficients that are found along with the solution. Add one to infer a value from measurements, or to find an eigenvalue.</source>
        <translation>Koeffizienten, die zusammen mit der Lösung bestimmt werden. Fügen Sie einen hinzu, um einen Wert aus Messungen zu erschließen oder einen Eigenwert zu finden.</translation>
    </message>
    <message>
        <source>Named expressions for use in conditions, as flux = -k*u_x. Each may use those before it. Define one where conditions repeat the same terms.</source>
        <translation>Benannte Ausdrücke für Bedingungen, etwa flux = -k*u_x. Jeder darf die vorherigen verwenden. Definieren Sie einen, wo Bedingungen dieselben Terme wiederholen.</translation>
    </message>
    <message>
        <source>Named sets of points: the interior, boundary parts, measurements. Add one for each place that has conditions of its own.</source>
        <translation>Benannte Punktmengen: das Innere, Teile des Rands, Messwerte. Fügen Sie für jeden Ort mit eigenen Bedingungen eine hinzu.</translation>
    </message>
    <message>
        <source>The equations, each on a domain. A solution is usually fixed only once its boundary and initial conditions are here too.</source>
        <translation>Die Gleichungen, jede auf einem Gebiet. Eine Lösung ist meist erst bestimmt, wenn auch ihre Rand- und Anfangsbedingungen hier stehen.</translation>
    </message>
    <message>
        <source>A formula for a field, to measure the error. Training never sees it. Give it when you know the solution, as in a test case.</source>
        <translation>Eine Formel für ein Feld, um den Fehler zu messen. Das Training sieht sie nie. Geben Sie sie an, wenn Sie die Lösung kennen, etwa in einem Testfall.</translation>
    </message>
    <message>
        <source>A table of coordinates and fields, to measure the error. Training never sees it. Give it to compare with another solver&apos;s result.</source>
        <translation>Eine Tabelle mit Koordinaten und Feldern, um den Fehler zu messen. Das Training sieht sie nie. Geben Sie sie zum Vergleich mit dem Ergebnis eines anderen Lösers an.</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Physik</translation>
    </message>
    <message>
        <source>Decides which boundary conditions are offered for a clicked edge, and nothing else. Set it if the problem is of one of these families.</source>
        <translation>Bestimmt nur, welche Randbedingungen für eine angeklickte Kante angeboten werden. Geben Sie dies an, wenn die Aufgabe zu einer dieser Familien gehört.</translation>
    </message>
    <message>
        <source>other</source>
        <translation>sonstige</translation>
    </message>
    <message>
        <source>The header of the column that holds a coordinate or a field, where the two are spelled differently. Set it if the table says Time (s) where the equations say t.</source>
        <translation>Die Überschrift der Spalte, die eine Koordinate oder ein Feld enthält, wenn beide verschieden geschrieben werden. Geben Sie sie an, wenn in der Tabelle Zeit (s) steht, in den Gleichungen aber t.</translation>
    </message>
    <message>
        <source>The network, as nodes and the edges between them. Start with the automatic one, and edit it if it fits poorly or you need a particular design.</source>
        <translation>Das Netz als Knoten und die Kanten dazwischen. Beginnen Sie mit dem automatischen und bearbeiten Sie es, wenn es sich schlecht anpasst oder Sie einen bestimmten Aufbau brauchen.</translation>
    </message>
    <message>
        <source>How the network is trained. Try the automatic settings first; if the loss is still falling at the end, raise the time limit.</source>
        <translation>Wie das Netz trainiert wird. Versuchen Sie zuerst die automatischen Einstellungen; fällt der Verlust am Ende noch, erhöhen Sie das Zeitlimit.</translation>
    </message>
    <message>
        <source>%1 › %2</source>
        <translation>%1 › %2</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Unvollständig</translation>
    </message>
    <message>
        <source>it is not a sweep&apos;s plan</source>
        <translation>dies ist kein Plan einer Studie</translation>
    </message>
    <message>
        <source>sweep: run %1 of %2</source>
        <translation>Studie: Lauf %1 von %2</translation>
    </message>
    <message>
        <source>run %1 of the sweep failed: %2</source>
        <translation>Lauf %1 der Studie ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>the model has no hidden dense layer</source>
        <translation>das Modell hat keine verborgene Dense-Schicht</translation>
    </message>
    <message>
        <source>there is no such setting or constant; the nearest is %1</source>
        <translation>es gibt keine solche Einstellung oder Konstante; am ähnlichsten ist %1</translation>
    </message>
    <message>
        <source>seeds are not varied as a setting; give their number</source>
        <translation>Seeds werden nicht als Einstellung variiert; geben Sie ihre Anzahl an</translation>
    </message>
    <message>
        <source>the sweep would have %1 runs, and the limit is %2; vary less, or draw at random</source>
        <translation>die Studie hätte %1 Läufe, die Grenze liegt bei %2; variieren Sie weniger oder ziehen Sie zufällig</translation>
    </message>
    <message>
        <source>there is nothing to sweep; vary a setting, or repeat seeds</source>
        <translation>die Studie hat nichts zu untersuchen; variieren Sie eine Einstellung oder wiederholen Sie mit mehreren Seeds</translation>
    </message>
    <message>
        <source>choose a setting to vary</source>
        <translation>wählen Sie eine Einstellung zum Variieren</translation>
    </message>
    <message>
        <source>it is varied twice</source>
        <translation>sie wird doppelt variiert</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no range; write it as 1..9, 1..9:3 or 1e-4..1e-2:3:log</source>
        <translation>&quot;%1&quot; ist kein Bereich; schreiben Sie ihn als 1..9, 1..9:3 oder 1e-4..1e-2:3:log</translation>
    </message>
    <message>
        <source>a logarithmic range must lie above 0</source>
        <translation>ein logarithmischer Bereich muss über 0 liegen</translation>
    </message>
    <message>
        <source>%1 is listed twice; between numbers with decimal commas, put semicolons</source>
        <translation>%1 ist doppelt aufgeführt; trennen Sie Zahlen mit Dezimalkomma durch Semikolons</translation>
    </message>
    <message>
        <source>give it values, as 8, 16, 32 or 1e-4..1e-2:3:log</source>
        <translation>geben Sie Werte an, etwa 8, 16, 32 oder 1e-4..1e-2:3:log</translation>
    </message>
    <message>
        <source>The epochs between two updates of the weights. Each costs a forward pass, so raise it if they slow training down; the weights then change more slowly.</source>
        <translation>Die Epochen zwischen zwei Aktualisierungen der Gewichte. Jede kostet einen Vorwärtsdurchlauf; erhöhen Sie den Wert also, wenn sie das Training bremsen. Die Gewichte ändern sich dann langsamer.</translation>
    </message>
    <message>
        <source>How many validations in a row may bring no improvement. Raise it if a noisy validation loss ends the run too soon; lower it to save time.</source>
        <translation>Wie viele Validierungen in Folge ohne Verbesserung bleiben dürfen. Erhöhen Sie den Wert, wenn ein verrauschter Validierungsverlust den Lauf zu früh beendet; verringern Sie ihn, um Zeit zu sparen.</translation>
    </message>
    <message>
        <source>The fraction by which the loss must fall below its best to count. Try 0.01 if tiny gains keep a run going.</source>
        <translation>Der Bruchteil, um den der Verlust seinen Bestwert unterschreiten muss, damit es zählt. Versuchen Sie 0.01, wenn winzige Fortschritte einen Lauf in Gang halten.</translation>
    </message>
    <message>
        <source>The epochs between two draws. The default suits Adam in full batch; with Levenberg-Marquardt use 3 to 10. Raise it if the loss has no time to recover between draws.</source>
        <translation>Die Epochen zwischen zwei Ziehungen. Die Vorgabe passt zu Adam mit vollem Batch; verwenden Sie mit Levenberg-Marquardt 3 bis 10. Erhöhen Sie den Wert, wenn sich der Verlust zwischen den Ziehungen nicht erholen kann.</translation>
    </message>
    <message>
        <source>The method that moves the weights. Use Adam on data. For equations follow it with Levenberg-Marquardt, or with self-scaled Broyden or SOAP if the network is too large for that.</source>
        <translation>Das Verfahren, das die Gewichte verändert. Verwenden Sie bei Daten Adam. Lassen Sie bei Gleichungen Levenberg-Marquardt folgen, oder selbstskaliertes Broyden oder SOAP, wenn das Netz dafür zu groß ist.</translation>
    </message>
    <message>
        <source>How the learning rate changes during the stage. Choose cosine if the loss levels off but stays noisy. Second-order optimisers use none.</source>
        <translation>Wie sich die Lernrate während der Phase ändert. Wählen Sie Kosinus, wenn der Verlust abflacht, aber weiter rauscht. Optimierer zweiter Ordnung verwenden keinen Zeitplan.</translation>
    </message>
    <message>
        <source>The stage ends after this many passes over the training points. Raise it if the validation loss is still falling at the end.</source>
        <translation>Die Phase endet nach so vielen Durchgängen über die Trainingspunkte. Erhöhen Sie den Wert, wenn der Validierungsverlust am Ende noch fällt.</translation>
    </message>
    <message>
        <source>The stage ends after this many updates. In full batch a step is an epoch. Use it in place of epochs to keep the count of updates when the batch size changes.</source>
        <translation>Die Phase endet nach so vielen Aktualisierungen. Bei vollem Batch ist ein Schritt eine Epoche. Verwenden Sie dies statt Epochen, damit die Zahl der Aktualisierungen bei anderer Batchgröße gleich bleibt.</translation>
    </message>
    <message>
        <source>The stage ends after this long. The result then depends on the machine&apos;s speed. Use it to compare optimisers in equal time; use steps for a run that repeats exactly.</source>
        <translation>Die Phase endet nach dieser Zeit. Das Ergebnis hängt dann vom Tempo des Rechners ab. Damit vergleichen Sie Optimierer bei gleicher Zeit; verwenden Sie Schritte für einen exakt wiederholbaren Lauf.</translation>
    </message>
    <message>
        <source>The interval between validations; 0 turns them off. Automatic is every 100 in full batch or in steps, and otherwise every epoch. Raise it if validating slows the run down.</source>
        <translation>Das Intervall zwischen Validierungen; 0 schaltet sie aus. Automatisch ist alle 100 bei vollem Batch oder in Schritten, sonst jede Epoche. Erhöhen Sie es, wenn das Validieren den Lauf bremst.</translation>
    </message>
    <message>
        <source>What the interval counts. With steps, validation may fall in mid-epoch. Choose steps if epochs are so long that you want news sooner.</source>
        <translation>Was das Intervall zählt. Bei Schritten kann die Validierung mitten in eine Epoche fallen. Wählen Sie Schritte, wenn Epochen so lang sind, dass Sie früher Rückmeldung möchten.</translation>
    </message>
    <message>
        <source>Tries two validation batches before the first step, so that a fault shows at once. Turn it off only if the start takes too long.</source>
        <translation>Probiert vor dem ersten Schritt zwei Validierungsbatches aus, damit sich ein Fehler sofort zeigt. Schalten Sie dies nur aus, wenn der Start zu lange dauert.</translation>
    </message>
    <message>
        <source>The batches between two updates of a bar; 0 turns the bars off. Raise it if the bars change too fast to read.</source>
        <translation>Die Batches zwischen zwei Aktualisierungen eines Balkens; 0 schaltet die Balken aus. Erhöhen Sie den Wert, wenn sich die Balken zum Lesen zu schnell ändern.</translation>
    </message>
    <message>
        <source>Leaves each finished epoch&apos;s bar in view. Turn it on to compare the epochs&apos; losses and times.</source>
        <translation>Lässt den Balken jeder beendeten Epoche stehen. Schalten Sie dies ein, um Verluste und Zeiten der Epochen zu vergleichen.</translation>
    </message>
    <message>
        <source>How the samples, or each domain&apos;s points, are shared out. Listed points always train. Give training more when data are scarce.</source>
        <translation>Wie die Beispiele oder die Punkte jedes Gebiets aufgeteilt werden. Aufgelistete Punkte dienen immer dem Training. Geben Sie dem Training mehr, wenn die Daten knapp sind.</translation>
    </message>
    <message>
        <source>The points of one step, over all domains; second-order optimisers take all. Lower it for cheaper steps; raise it if the loss is noisy. Automatic stages choose it on data; for equations they are most accurate without it.</source>
        <translation>Die Punkte eines Schritts über alle Gebiete; Optimierer zweiter Ordnung nehmen alle. Verringern Sie den Wert für billigere Schritte; erhöhen Sie ihn, wenn der Verlust rauscht. Automatische Phasen wählen ihn bei Daten selbst; bei Gleichungen sind sie ohne ihn am genauesten.</translation>
    </message>
    <message>
        <source>Deals the points into batches in a new order every epoch. Turn it off only to get the same batches each time, as when you look for a fault.</source>
        <translation>Verteilt die Punkte in jeder Epoche in neuer Reihenfolge auf die Batches. Schalten Sie dies nur aus, um jedes Mal dieselben Batches zu erhalten, etwa bei der Fehlersuche.</translation>
    </message>
    <message>
        <source>Run in order. Each ends with the first of its budgets to run out. Write your own to choose the optimiser or its learning rate; the automatic controllers then no longer run.</source>
        <translation>Laufen der Reihe nach. Jede endet, sobald das erste ihrer Budgets erschöpft ist. Legen Sie eigene an, um den Optimierer oder seine Lernrate zu wählen; die automatischen Regler laufen dann nicht mehr.</translation>
    </message>
    <message>
        <source>Rules that act during training, such as early stopping. With stages of your own, only those listed here run. Add resampling if equations overfit their points, or NTK weights if one condition is ignored.</source>
        <translation>Regeln, die während des Trainings wirken, etwa der vorzeitige Stopp. Bei eigenen Phasen laufen nur die hier aufgeführten. Fügen Sie Neuziehen hinzu, wenn sich Gleichungen an ihre Punkte überanpassen, oder NTK-Gewichte, wenn eine Bedingung übergangen wird.</translation>
    </message>
    <message>
        <source>When the loss is measured on the validation points. Validate more often to catch the best weights, and less often to save time.</source>
        <translation>Wann der Verlust an den Validierungspunkten gemessen wird. Validieren Sie häufiger, um die besten Gewichte zu erfassen, und seltener, um Zeit zu sparen.</translation>
    </message>
    <message>
        <source>The steps between two rows of the history. Automatic is 50, and every epoch in full batch. Lower it to see more detail in the curves; raise it to keep a long run&apos;s history small.</source>
        <translation>Die Schritte zwischen zwei Zeilen des Verlaufs. Automatisch ist 50, bei vollem Batch jede Epoche. Verringern Sie den Wert für mehr Details in den Kurven; erhöhen Sie ihn, damit der Verlauf eines langen Laufs klein bleibt.</translation>
    </message>
    <message>
        <source>The seconds after which the run ends, saved and tested. Automatic stages plan for it, or for 60 seconds if there is none. Raise it if the loss is still falling at the end.</source>
        <translation>Die Sekunden, nach denen der Lauf endet, gespeichert und getestet. Automatische Phasen planen damit, ohne Angabe mit 60 Sekunden. Erhöhen Sie den Wert, wenn der Verlust am Ende noch fällt.</translation>
    </message>
    <message>
        <source>Decides the first weights, the points, the splits and the shuffling. Change it to see how much of a result is chance; keep it to compare settings.</source>
        <translation>Bestimmt die Anfangsgewichte, die Punkte, die Aufteilung und das Mischen. Ändern Sie ihn, um zu sehen, wie viel an einem Ergebnis Zufall ist; behalten Sie ihn, um Einstellungen zu vergleichen.</translation>
    </message>
    <message>
        <source>Which checkpoint is tested, used and exported: the last, or the one with the lowest validation loss. Choose the best if the model overfits. Automatic is the best for automatic stages on data, and otherwise the last.</source>
        <translation>Welcher Checkpoint getestet, verwendet und exportiert wird: der letzte oder der mit dem kleinsten Validierungsverlust. Wählen Sie bei Überanpassung den besten. Automatisch ist der beste bei automatischen Phasen mit Daten, sonst der letzte.</translation>
    </message>
    <message>
        <source>there is no sweep to resume in %1; name one with --out, or leave out --resume</source>
        <translation>in %1 gibt es keine Studie zum Fortsetzen; nennen Sie eine mit --out oder lassen Sie --resume weg</translation>
    </message>
    <message>
        <source>--vary takes a key and its values, as width=8,16, not &quot;%1&quot;</source>
        <translation>--vary erwartet einen Schlüssel und seine Werte, etwa width=8,16, nicht &quot;%1&quot;</translation>
    </message>
    <message>
        <source>A table with the same columns, to test on in place of a share of the first. Give one if your data come already split, or to test on later measurements.</source>
        <translation>Eine Tabelle mit denselben Spalten zum Testen, anstelle eines Anteils der ersten. Geben Sie eine an, wenn Ihre Daten schon aufgeteilt sind oder um an späteren Messungen zu testen.</translation>
    </message>
    <message>
        <source>The columns to predict from. If none is listed, all others are inputs. List them when only a few of many columns matter.</source>
        <translation>Die Spalten, aus denen vorhergesagt wird. Ist keine aufgeführt, sind alle übrigen Eingaben. Führen Sie sie auf, wenn nur wenige von vielen Spalten wichtig sind.</translation>
    </message>
    <message>
        <source>Columns to leave out, such as names and serial numbers. Add any that give the target away, or will not be known when you predict.</source>
        <translation>Auszulassende Spalten, etwa Namen und Seriennummern. Fügen Sie alle hinzu, die die Zielgröße verraten oder bei der Vorhersage nicht bekannt sein werden.</translation>
    </message>
    <message>
        <source>Columns whose numbers are codes for classes, and not amounts. List one whose order means nothing, such as a postcode or a digit to recognise.</source>
        <translation>Spalten, deren Zahlen Codes für Klassen sind und keine Mengen. Führen Sie eine auf, deren Reihenfolge nichts bedeutet, etwa eine Postleitzahl oder eine zu erkennende Ziffer.</translation>
    </message>
    <message>
        <source>What becomes of a row with an empty input. An empty target is never filled. Skip such rows if a mean would mislead; refuse them if the table should be complete.</source>
        <translation>Was mit einer Zeile mit leerer Eingabe geschieht. Eine leere Zielgröße wird nie gefüllt. Überspringen Sie solche Zeilen, wenn ein Mittelwert irreführen würde; lehnen Sie sie ab, wenn die Tabelle vollständig sein sollte.</translation>
    </message>
    <message>
        <source>The arrays to predict. One may also be an input. Give the same array as both for an autoencoder.</source>
        <translation>Die Arrays, die vorhergesagt werden. Eines darf zugleich Eingabe sein. Geben Sie für einen Autoencoder dasselbe Array für beides an.</translation>
    </message>
    <message>
        <source>It holds a folder of images for each class. The folders&apos; names become the names of the classes.</source>
        <translation>Er enthält je Klasse einen Ordner mit Bildern. Die Namen der Ordner werden zu den Namen der Klassen.</translation>
    </message>
    <message>
        <source>A folder of the same kind, to test on in place of a share of the first. Give one if your images come already split.</source>
        <translation>Ein Ordner derselben Art zum Testen, anstelle eines Anteils des ersten. Geben Sie einen an, wenn Ihre Bilder schon aufgeteilt sind.</translation>
    </message>
    <message>
        <source>The height and width that all images are resized to. If it is empty, they get those of the first image. Lower it to train faster; raise it if fine detail tells the classes apart.</source>
        <translation>Die Höhe und Breite, auf die alle Bilder skaliert werden. Ohne Angabe gelten die des ersten Bildes. Verringern Sie sie für schnelleres Training; erhöhen Sie sie, wenn feine Details die Klassen unterscheiden.</translation>
    </message>
    <message>
        <source>Red, green and blue channels, or else one of grey. Turn it off to save memory when colour says nothing of the class, and on if only the first image is grey.</source>
        <translation>Kanäle für Rot, Grün und Blau oder sonst einer für Grau. Schalten Sie dies aus, um Speicher zu sparen, wenn die Farbe nichts über die Klasse sagt, und ein, wenn nur das erste Bild grau ist.</translation>
    </message>
    <message>
        <source>The target is the image itself, as for an autoencoder. Turn it on to learn to compress images instead of classifying them.</source>
        <translation>Die Zielgröße ist das Bild selbst, wie bei einem Autoencoder. Schalten Sie dies ein, um das Komprimieren statt des Klassifizierens von Bildern zu lernen.</translation>
    </message>
    <message>
        <source>The shapes that it combines. Order matters only in a difference: put the body first, and then the holes.</source>
        <translation>Die Formen, die kombiniert werden. Die Reihenfolge zählt nur bei einer Differenz: zuerst der Körper, dann die Löcher.</translation>
    </message>
    <message>
        <source>The levels are 1 / precision apart. Match it to your hardware: b bits between 0 and 1 need 2^b - 1, so 15 for 4 bits.</source>
        <translation>Die Stufen liegen 1 / Präzision auseinander. Richten Sie sich nach Ihrer Hardware: b Bit zwischen 0 und 1 brauchen 2^b - 1, also 15 bei 4 Bit.</translation>
    </message>
    <message>
        <source>Whether a value goes to one of its two neighbouring levels by chance, so that it is right on average. Otherwise it goes to the nearest. Turn it on if values smaller than half a level must not be lost.</source>
        <translation>Ob ein Wert zufällig auf eine seiner beiden Nachbarstufen fällt, sodass er im Mittel stimmt. Sonst fällt er auf die nächstgelegene. Schalten Sie dies ein, wenn Werte unter einer halben Stufe nicht verloren gehen dürfen.</translation>
    </message>
    <message>
        <source>Lower values become this one. Set it to the least that your device can hold, such as 0 for an intensity of light.</source>
        <translation>Kleinere Werte werden zu diesem. Wählen Sie den kleinsten Wert, den Ihr Bauteil darstellen kann, etwa 0 für eine Lichtintensität.</translation>
    </message>
    <message>
        <source>Higher values become this one. Set it to the level at which your device saturates.</source>
        <translation>Größere Werte werden zu diesem. Wählen Sie den Pegel, bei dem Ihr Bauteil in die Sättigung geht.</translation>
    </message>
    <message>
        <source>The p of the norm: 1 for the sum of the magnitudes, 2 for the length, and 0 for the largest magnitude. Use 0 before rounding weights, so that they fill the range of levels.</source>
        <translation>Das p der Norm: 1 für die Summe der Beträge, 2 für die Länge und 0 für den größten Betrag. Verwenden Sie 0 vor dem Runden von Gewichten, damit sie den Bereich der Stufen ausfüllen.</translation>
    </message>
    <message>
        <source>%1 Give it, or else the precision and the leakage. Match it to your device, or set 0 to compare with no noise.</source>
        <translation>%1 Geben Sie diesen Wert an oder aber die Präzision und die Leckrate. Richten Sie sich nach Ihrem Bauteil oder setzen Sie 0 für einen Vergleich ohne Rauschen.</translation>
    </message>
    <message>
        <source>The levels that the leakage refers to are 1 / precision apart. The noise itself does not round. Give it with the leakage, and match it to the rounding before the noise.</source>
        <translation>Die Stufen, auf die sich die Leckrate bezieht, liegen 1 / Präzision auseinander. Das Rauschen selbst rundet nicht. Geben Sie sie zusammen mit der Leckrate an, passend zur Rundung vor dem Rauschen.</translation>
    </message>
    <message>
        <source>The chance that the noise carries a value to another level. Give it with the precision if you know your device&apos;s error rate; raise it to train for a noisier one.</source>
        <translation>Die Wahrscheinlichkeit, dass das Rauschen einen Wert auf eine andere Stufe trägt. Geben Sie sie zusammen mit der Präzision an, wenn Sie die Fehlerrate Ihres Bauteils kennen; erhöhen Sie sie, um für ein stärker rauschendes zu trainieren.</translation>
    </message>
    <message>
        <source>The name of one of the model&apos;s blocks. To make a block, select nodes and press Ctrl+G.</source>
        <translation>Der Name eines Blocks des Modells. Um einen Block anzulegen, wählen Sie Knoten aus und drücken Sie Strg+G.</translation>
    </message>
    <message>
        <source>The id of another node of this block, whose weights it shares. Set it to treat two inputs alike, as in a Siamese network; leave it empty for weights of its own.</source>
        <translation>Die ID eines anderen Knotens dieses Blocks, dessen Gewichte er teilt. Geben Sie sie an, um zwei Eingaben gleich zu behandeln, wie in einem siamesischen Netz; lassen Sie sie für eigene Gewichte leer.</translation>
    </message>
    <message>
        <source>A model that was exported as safetensors. Connect this node straight to input nodes, so that the model gets its inputs in the units that it knows.</source>
        <translation>Ein Modell, das als safetensors exportiert wurde. Verbinden Sie diesen Knoten direkt mit Eingabeknoten, damit das Modell seine Eingaben in den Einheiten erhält, die es kennt.</translation>
    </message>
    <message>
        <source>What it gives in the first round, in every feature. Leave it at 0 for a recurrent state or a sum; use 1 for a running product.</source>
        <translation>Was er in der ersten Runde in jedem Merkmal liefert. Lassen Sie es bei 0 für einen rekurrenten Zustand oder eine Summe; verwenden Sie 1 für ein fortlaufendes Produkt.</translation>
    </message>
    <message>
        <source>How many times the loop runs. With a step node, make it the number of steps in the sequence; otherwise raise it for more depth with the same weights.</source>
        <translation>Wie oft die Schleife läuft. Wählen Sie mit einem Sequenzschritt-Knoten die Zahl der Schritte in der Sequenz; sonst erhöhen Sie den Wert für mehr Tiefe bei gleichen Gewichten.</translation>
    </message>
    <message>
        <source>The shape of the value that it holds. Leave it empty to have it taken from the nodes before it, and give it only if they do not tell it.</source>
        <translation>Die Form des Werts, den er hält. Lassen Sie sie leer, damit sie von den Knoten davor übernommen wird, und geben Sie sie nur an, wenn sie sich daraus nicht ergibt.</translation>
    </message>
    <message>
        <source>The axis of its input that counts the steps, from 1. Automatic takes the first that is as long as the loop has rounds, and cuts a flat input into equal parts. Set it if two axes have that length.</source>
        <translation>Die Achse der Eingabe, die die Schritte zählt, ab 1. Automatisch nimmt die erste, deren Länge der Rundenzahl der Schleife entspricht, und teilt eine flache Eingabe in gleiche Teile. Geben Sie sie an, wenn zwei Achsen diese Länge haben.</translation>
    </message>
    <message>
        <source>The id of an output node. With several outputs, add one of these nodes for each.</source>
        <translation>Die ID eines Ausgabeknotens. Fügen Sie bei mehreren Ausgaben für jede einen solchen Knoten hinzu.</translation>
    </message>
    <message>
        <source>The id of a node of the forward graph. Every node whose weights should learn needs an adjoint.</source>
        <translation>Die ID eines Knotens im Vorwärtsgraphen. Jeder Knoten, dessen Gewichte lernen sollen, braucht eine Adjungierte.</translation>
    </message>
    <message>
        <source>The length of the window: one number, or its height and width. Raise it to take in wider patterns; 3 is usual for a convolution, and 2 for pooling.</source>
        <translation>Die Länge des Fensters: eine Zahl oder seine Höhe und Breite. Erhöhen Sie sie, um breitere Muster zu erfassen; üblich sind 3 für eine Faltung und 2 für Pooling.</translation>
    </message>
    <message>
        <source>How often each value is repeated: one number, or one for each axis. In a decoder, match it to the pooling or the stride that it undoes.</source>
        <translation>Wie oft jeder Wert wiederholt wird: eine Zahl oder eine je Achse. Wählen Sie dies in einem Decoder passend zu dem Pooling oder der Schrittweite, die rückgängig gemacht werden soll.</translation>
    </message>
    <message>
        <source>The coordinates that it gives, in order. Leave it empty for all of them. Name some to give them a branch of their own, as for space and time.</source>
        <translation>Die Koordinaten, die er liefert, der Reihe nach. Leer bedeutet alle. Nennen Sie einige, um ihnen einen eigenen Zweig zu geben, etwa für Raum und Zeit.</translation>
    </message>
    <message>
        <source>The fields that it takes, in order. Leave it empty for all of them. Name some to give them a branch of their own, when the fields differ much in kind.</source>
        <translation>Die Felder, die er annimmt, der Reihe nach. Leer bedeutet alle. Nennen Sie einige, um ihnen einen eigenen Zweig zu geben, wenn die Felder sehr verschiedenartig sind.</translation>
    </message>
    <message>
        <source>The width of its output. In a hidden layer, raise it if even the training loss stays high, and lower it for speed. The last layer needs a unit for each field, number or class to predict.</source>
        <translation>Die Breite der Ausgabe. Erhöhen Sie sie in einer verborgenen Schicht, wenn selbst der Trainingsverlust hoch bleibt, und verringern Sie sie für mehr Tempo. Die letzte Schicht braucht ein Neuron für jedes Feld, jede Zahl oder jede Klasse der Vorhersage.</translation>
    </message>
    <message>
        <source>Whether a trainable slope, which starts at 1, multiplies what the activation is given. Try it if a solution with steep fronts is learnt slowly.</source>
        <translation>Ob eine trainierbare Steigung, die bei 1 beginnt, die Eingabe der Aktivierung multipliziert. Versuchen Sie es, wenn eine Lösung mit steilen Fronten langsam gelernt wird.</translation>
    </message>
    <message>
        <source>The standard deviation of the biases that training starts from. In the first layer it spreads the units over the domain. Try 1 there if the solution has detail away from the centre.</source>
        <translation>Die Standardabweichung der Bias-Werte, mit denen das Training beginnt. In der ersten Schicht verteilt sie die Neuronen über das Gebiet. Versuchen Sie dort 1, wenn die Lösung Details abseits der Mitte hat.</translation>
    </message>
    <message>
        <source>The width of its output. Raise it if the solution has more detail than the network can fit; lower it for faster steps.</source>
        <translation>Die Breite der Ausgabe. Erhöhen Sie sie, wenn die Lösung mehr Details hat, als das Netz abbilden kann; verringern Sie sie für schnellere Schritte.</translation>
    </message>
    <message>
        <source>Whether it reads the coordinates. Its weights then start within 1/n for n inputs, and otherwise within sqrt(6/n)/omega. Turn it on for the first SIREN layer alone.</source>
        <translation>Ob die Schicht die Koordinaten liest. Ihre Gewichte beginnen dann innerhalb von 1/n bei n Eingaben, sonst innerhalb von sqrt(6/n)/omega. Schalten Sie dies nur für die erste SIREN-Schicht ein.</translation>
    </message>
    <message>
        <source>The width of each layer. Raise it if even the training loss stays high; lower it for faster steps.</source>
        <translation>Die Breite jeder Schicht. Erhöhen Sie sie, wenn selbst der Trainingsverlust hoch bleibt; verringern Sie sie für schnellere Schritte.</translation>
    </message>
    <message>
        <source>How many layers follow the two encodings. Add some if more width no longer lowers the loss.</source>
        <translation>Wie viele Schichten auf die beiden Kodierungen folgen. Fügen Sie welche hinzu, wenn mehr Breite den Verlust nicht mehr senkt.</translation>
    </message>
    <message>
        <source>How many blocks of three layers it has. Add some if the loss levels off too high; each costs time, but starts as the identity.</source>
        <translation>Die Anzahl der Blöcke aus je drei Schichten. Fügen Sie welche hinzu, wenn der Verlust zu hoch abflacht; jeder kostet Zeit, beginnt aber als Identität.</translation>
    </message>
    <message>
        <source>How many frequencies are drawn. Each gives a sine and a cosine, so the output is twice as wide. Raise it along with sigma, or when there are more coordinates to cover.</source>
        <translation>Wie viele Frequenzen gezogen werden. Jede liefert einen Sinus und einen Kosinus, daher ist die Ausgabe doppelt so breit. Erhöhen Sie die Anzahl zusammen mit Sigma oder wenn mehr Koordinaten abzudecken sind.</translation>
    </message>
    <message>
        <source>The period in units of the input: one number, or one for each feature. A feature with period 0 passes unchanged. Make it the length of the periodic span: 2 for an input scaled to [-1, 1].</source>
        <translation>Die Periode in Einheiten der Eingabe: eine Zahl oder eine je Merkmal. Ein Merkmal mit der Periode 0 bleibt unverändert. Wählen Sie die Länge des periodischen Bereichs: 2 für eine auf [-1, 1] skalierte Eingabe.</translation>
    </message>
    <message>
        <source>Multiplies the input: one number, or one for each feature or channel. Use 2 / (max - min) to bring a coordinate to [-1, 1], or a field&apos;s typical size before the output.</source>
        <translation>Multipliziert die Eingabe: eine Zahl oder eine je Merkmal oder Kanal. Verwenden Sie 2 / (max - min), um eine Koordinate auf [-1, 1] zu bringen, oder vor der Ausgabe die typische Größe eines Felds.</translation>
    </message>
    <message>
        <source>Is added afterwards: one number, or one for each feature or channel. Use (min + max) / (min - max) to centre a coordinate on [-1, 1], or a field&apos;s typical level before the output.</source>
        <translation>Wird danach addiert: eine Zahl oder eine je Merkmal oder Kanal. Verwenden Sie (min + max) / (min - max), um eine Koordinate auf [-1, 1] zu zentrieren, oder vor der Ausgabe das typische Niveau eines Felds.</translation>
    </message>
    <message>
        <source>The width of each part, or its count of channels. They add up to the input&apos;s. Add an entry for each branch that needs a part.</source>
        <translation>Die Breite jedes Teils oder die Zahl seiner Kanäle. Zusammen ergeben sie die der Eingabe. Fügen Sie für jeden Zweig, der einen Teil braucht, einen Eintrag hinzu.</translation>
    </message>
    <message>
        <source>What the formulas call the features or channels of its input. Leave it empty for n, or for n1, n2 and so on if there are several. Give names if n is taken, or to make the formulas easier to read.</source>
        <translation>Wie die Merkmale oder Kanäle der Eingabe in den Formeln heißen. Leer bedeutet n, bei mehreren n1, n2 und so weiter. Vergeben Sie Namen, wenn n belegt ist oder damit die Formeln lesbarer werden.</translation>
    </message>
    <message>
        <source>One for each feature that it gives, as in x*(1-x)*n + sin(pi*x). With none, it passes its input on. Use them to build in boundary values or a known trend.</source>
        <translation>Eine für jedes Merkmal, das er liefert, wie in x*(1-x)*n + sin(pi*x). Ohne Formel reicht er seine Eingabe weiter. Damit bauen Sie Randwerte oder einen bekannten Trend ein.</translation>
    </message>
    <message>
        <source>The share of each batch in the running mean and variance, as in PyTorch. Keras&apos;s 0.99 is 0.01 here. Lower it if small batches make the validation loss jump about.</source>
        <translation>Der Anteil jedes Batches an den gleitenden Werten von Mittelwert und Varianz, wie in PyTorch. 0.99 in Keras entspricht hier 0.01. Verringern Sie ihn, wenn kleine Batches den Validierungsverlust springen lassen.</translation>
    </message>
    <message>
        <source>The length of each axis, channels first and without the batch, as in 1, 28, 28. One may be -1 for whatever is left. Use it to turn a flat value into an image before a convolution.</source>
        <translation>Die Länge jeder Achse, die Kanäle zuerst und ohne den Batch, wie in 1, 28, 28. Eine darf -1 für den Rest sein. Damit machen Sie vor einer Faltung aus einem flachen Wert ein Bild.</translation>
    </message>
    <message>
        <source>Each step shrinks the weights by this times the learning rate. Unknown coefficients are not shrunk. Raise it if the model overfits; lower it if even the training loss stays high.</source>
        <translation>Jeder Schritt verkleinert die Gewichte um diesen Wert mal die Lernrate. Unbekannte Koeffizienten werden nicht verkleinert. Erhöhen Sie ihn bei Überanpassung; verringern Sie ihn, wenn selbst der Trainingsverlust hoch bleibt.</translation>
    </message>
    <message>
        <source>Whether the gradient is taken where the momentum leads, which damps overshooting. Turn it on if the loss swings under a high momentum.</source>
        <translation>Ob der Gradient dort genommen wird, wohin das Momentum führt, was Überschwingen dämpft. Schalten Sie dies ein, wenn der Verlust bei hohem Momentum schwingt.</translation>
    </message>
    <message>
        <source>How many past steps describe the curvature. More gives better steps, and costs time and memory. Raise it if the loss creeps; lower it if a large network runs out of memory.</source>
        <translation>Wie viele frühere Schritte die Krümmung beschreiben. Mehr ergibt bessere Schritte und kostet Zeit und Speicher. Erhöhen Sie den Wert, wenn der Verlust nur schleichend fällt; verringern Sie ihn, wenn einem großen Netz der Speicher ausgeht.</translation>
    </message>
    <message>
        <source>What the first step adds to the diagonal of JᵀJ, as a share of its trace. It falls while steps succeed; near 0 they are Gauss-Newton steps. Lower it after a stage that came close to the solution.</source>
        <translation>Was der erste Schritt zur Diagonale von JᵀJ addiert, als Anteil ihrer Spur. Der Wert fällt, solange die Schritte gelingen; nahe 0 sind es Gauß-Newton-Schritte. Verringern Sie ihn nach einer Phase, die der Lösung nahekam.</translation>
    </message>
    <message>
        <source>How often a step may be bent to follow the loss&apos;s valley. The first is geodesic acceleration. Each costs far less than a step. Raise it if the loss creeps; 0 gives the plain method.</source>
        <translation>Wie oft ein Schritt gekrümmt werden darf, um dem Tal des Verlusts zu folgen. Das erste Mal ist die geodätische Beschleunigung. Jedes Mal kostet weit weniger als ein Schritt. Erhöhen Sie den Wert, wenn der Verlust nur schleichend fällt; 0 ergibt das einfache Verfahren.</translation>
    </message>
    <message>
        <source>How much of the running means of the gradient&apos;s squares and covariances a step keeps. Raise it for small, noisy batches; lower it if the loss has sudden spikes.</source>
        <translation>Wie viel ein Schritt von den gleitenden Mittelwerten der Quadrate und Kovarianzen des Gradienten behält. Erhöhen Sie den Wert bei kleinen, verrauschten Batches; verringern Sie ihn, wenn der Verlust plötzliche Spitzen zeigt.</translation>
    </message>
    <message>
        <source>Added to the gradient&apos;s scale before dividing by it. Lower it if progress stalls once the gradients are tiny.</source>
        <translation>Wird vor der Division zur Skala des Gradienten addiert. Verringern Sie den Wert, wenn der Fortschritt bei winzigen Gradienten stockt.</translation>
    </message>
    <message>
        <source>The steps between two updates of the eigenvectors. Lower it for better steps; raise it if wide layers make the steps slow.</source>
        <translation>Die Schritte zwischen zwei Aktualisierungen der Eigenvektoren. Verringern Sie den Wert für bessere Schritte; erhöhen Sie ihn, wenn breite Schichten die Schritte langsam machen.</translation>
    </message>
    <message>
        <source>A side of a weight matrix that is longer than this is not rotated, which saves time and memory. Lower it if very wide layers make the steps slow.</source>
        <translation>Eine längere Seite einer Gewichtsmatrix wird nicht rotiert, was Zeit und Speicher spart. Verringern Sie den Wert, wenn sehr breite Schichten die Schritte langsam machen.</translation>
    </message>
    <message>
        <source>there is no domain &quot;%1&quot;</source>
        <translation>es gibt kein Gebiet &quot;%1&quot;</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>its entries go by position, from 0, so &quot;%1&quot; is none</source>
        <translation>die Einträge werden nach Position angesprochen, ab 0, daher ist &quot;%1&quot; keiner</translation>
    </message>
    <message>
        <source>it has no &quot;%1&quot;; its entries are %2</source>
        <translation>&quot;%1&quot; gibt es dort nicht; die Einträge sind %2</translation>
    </message>
    <message>
        <source>the run is of another kind of problem; restore its settings first</source>
        <translation>der Lauf gehört zu einer anderen Art von Aufgabe; stellen Sie zuerst seine Einstellungen wieder her</translation>
    </message>
    <message>
        <source>The epochs between two draws. The default suits Levenberg-Marquardt; raise it to hundreds for Adam, whose steps gain less.</source>
        <translation>Die Epochen zwischen zwei Ziehungen. Die Vorgabe passt zu Levenberg-Marquardt; erhöhen Sie den Wert auf Hunderte für Adam, dessen Schritte weniger bringen.</translation>
    </message>
    <message>
        <source>The share of the new points that is drawn in proportion to the residual. Raise it for shocks and thin layers; lower it if the smooth parts get worse.</source>
        <translation>Der Anteil der neuen Punkte, der proportional zum Residuum gezogen wird. Erhöhen Sie ihn für Stöße und dünne Schichten; verringern Sie ihn, wenn die glatten Teile schlechter werden.</translation>
    </message>
    <message>
        <source>The share of each hidden layer&apos;s units that trains from the start. The others are woken when progress stalls. Lower it for cheaper first steps with Levenberg-Marquardt.</source>
        <translation>Der Anteil der Neuronen jeder verborgenen Schicht, der von Anfang an trainiert. Die übrigen werden geweckt, wenn der Fortschritt stockt. Verringern Sie ihn für billigere erste Schritte mit Levenberg-Marquardt.</translation>
    </message>
    <message>
        <source>The share of the span of time that trains from the start. It grows whenever that part is learnt. Try 0.125 for an initial value problem that starts right and then drifts.</source>
        <translation>Der Anteil der Zeitspanne, der von Anfang an trainiert wird. Er wächst, sobald dieser Teil gelernt ist. Versuchen Sie 0.125 für ein Anfangswertproblem, das richtig beginnt und dann abdriftet.</translation>
    </message>
    <message>
        <source>The domains that get more points as the network grows or overfits. List those whose count of points you do not want to fix.</source>
        <translation>Die Gebiete, die mehr Punkte erhalten, wenn das Netz wächst oder sich überanpasst. Führen Sie die auf, deren Punktzahl Sie nicht festlegen möchten.</translation>
    </message>
    <message>
        <source>No points are added beyond this many points times their conditions. Lower it if steps grow too slow or memory runs short; raise it if the network still overfits.</source>
        <translation>Über diese Zahl von Punkten mal ihren Bedingungen hinaus kommen keine Punkte hinzu. Verringern Sie sie, wenn die Schritte zu langsam werden oder der Speicher knapp wird; erhöhen Sie sie, wenn sich das Netz noch überanpasst.</translation>
    </message>
    <message>
        <source>How often a run that stalls far from a solution may start again from other weights. It then goes on with the best attempt. Try 3 if some seeds succeed and others fail.</source>
        <translation>Wie oft ein Lauf, der fern einer Lösung stockt, mit anderen Gewichten neu beginnen darf. Er fährt dann mit dem besten Versuch fort. Versuchen Sie 3, wenn manche Seeds gelingen und andere scheitern.</translation>
    </message>
    <message>
        <source>The run ends after this many draws in a row without a gain, once nothing is left to grow. It waits five times as long while the residual is poor. Raise it if runs end while still improving.</source>
        <translation>Der Lauf endet nach so vielen Ziehungen in Folge ohne Fortschritt, sobald nichts mehr wachsen kann. Solange das Residuum schlecht ist, wartet er fünfmal so lange. Erhöhen Sie den Wert, wenn Läufe enden, obwohl sie noch besser werden.</translation>
    </message>
    <message>
        <source>What an update adds to the multiplier of the point with the largest residual. The others get their share of it. Raise it if a few places stay wrong for long.</source>
        <translation>Was eine Aktualisierung zum Multiplikator des Punkts mit dem größten Residuum addiert. Die anderen erhalten ihren Anteil davon. Erhöhen Sie den Wert, wenn einzelne Stellen lange falsch bleiben.</translation>
    </message>
    <message>
        <source>How much of a multiplier an update keeps. The worst point&apos;s multiplier tends to rate / (1 - decay). Lower it if a few points come to rule the loss.</source>
        <translation>Wie viel eine Aktualisierung von einem Multiplikator behält. Der Multiplikator des schlechtesten Punkts strebt gegen rate / (1 - decay). Verringern Sie den Wert, wenn wenige Punkte den Verlust beherrschen.</translation>
    </message>
    <message>
        <source>What an update adds to the weight of a point with an average squared residual. Raise it if a few places stay wrong for long; lower it if training turns unsteady.</source>
        <translation>Was eine Aktualisierung zum Gewicht eines Punkts mit durchschnittlichem quadriertem Residuum addiert. Erhöhen Sie den Wert, wenn einzelne Stellen lange falsch bleiben; verringern Sie ihn, wenn das Training unruhig wird.</translation>
    </message>
    <message>
        <source>No point&apos;s weight grows beyond this. All start at 1. Lower it if a few points, as at a corner, come to rule the loss.</source>
        <translation>Das Gewicht keines Punkts wächst darüber hinaus. Alle beginnen bei 1. Verringern Sie den Wert, wenn wenige Punkte, etwa an einer Ecke, den Verlust beherrschen.</translation>
    </message>
    <message>
        <source>The epochs between two updates of the weights. Lower it with second-order optimisers, whose steps gain more; raise it if the updates slow training down.</source>
        <translation>Die Epochen zwischen zwei Aktualisierungen der Gewichte. Verringern Sie den Wert bei Optimierern zweiter Ordnung, deren Schritte mehr bringen; erhöhen Sie ihn, wenn die Aktualisierungen das Training bremsen.</translation>
    </message>
    <message>
        <source>The number of equal parts into which the span of time is cut. Raise it if the solution changes fast, but keep many points in each.</source>
        <translation>Die Anzahl gleicher Teile, in die die Zeitspanne zerlegt wird. Erhöhen Sie sie, wenn sich die Lösung schnell ändert, aber lassen Sie viele Punkte in jedem Teil.</translation>
    </message>
    <message>
        <source>Whenever all weights are above 0.99 the steepness rises tenfold, up to this. Raise it if later times train before the earlier ones are accurate; lower it if they stay held back.</source>
        <translation>Sobald alle Gewichte über 0.99 liegen, verzehnfacht sich die Steilheit, höchstens bis zu diesem Wert. Erhöhen Sie ihn, wenn spätere Zeiten trainiert werden, bevor die früheren genau sind; verringern Sie ihn, wenn sie zurückgehalten bleiben.</translation>
    </message>
    <message>
        <source>How many points a draw adds, as a share of those that the domain has. Raise it if a shock or a thin layer gains points too slowly.</source>
        <translation>Wie viele Punkte eine Ziehung hinzufügt, als Anteil derer, die das Gebiet hat. Erhöhen Sie den Wert, wenn ein Stoß oder eine dünne Schicht zu langsam Punkte gewinnt.</translation>
    </message>
    <message>
        <source>A domain with this many training points gets no more. Lower it if steps grow too slow or memory runs short.</source>
        <translation>Ein Gebiet mit so vielen Trainingspunkten erhält keine weiteren. Verringern Sie den Wert, wenn die Schritte zu langsam werden oder der Speicher knapp wird.</translation>
    </message>
    <message>
        <source>The number of equal parts into which the span of time is cut. Raise it if even one window is too long to learn. The run needs more than (windows - 1) × every epochs to cover them all.</source>
        <translation>Die Anzahl gleicher Teile, in die die Zeitspanne zerlegt wird. Erhöhen Sie sie, wenn schon ein Fenster zum Lernen zu lang ist. Der Lauf braucht mehr als (windows - 1) × every Epochen, um alle abzudecken.</translation>
    </message>
    <message>
        <source>The epochs between two updates of the weights. The default suits Adam; with Levenberg-Marquardt use 3 to 10. Raise it if the updates slow training down.</source>
        <translation>Die Epochen zwischen zwei Aktualisierungen der Gewichte. Die Vorgabe passt zu Adam; verwenden Sie mit Levenberg-Marquardt 3 bis 10. Erhöhen Sie den Wert, wenn die Aktualisierungen das Training bremsen.</translation>
    </message>
    <message>
        <source>Lowers the weight of any point that is more sensitive than this many times the median, so that a few points at a corner or a pole cannot rule the step. Try 100 if the problem has such places, or a jump.</source>
        <translation>Senkt das Gewicht jedes Punkts, dessen Empfindlichkeit dieses Vielfache des Medians übersteigt, damit wenige Punkte an einer Ecke oder einem Pol den Schritt nicht beherrschen. Versuchen Sie 100, wenn die Aufgabe solche Stellen oder einen Sprung hat.</translation>
    </message>
    <message>
        <source>The epochs between two updates of the weights. Lower it if the weights lag behind training; raise it if the updates slow training down.</source>
        <translation>Die Epochen zwischen zwei Aktualisierungen der Gewichte. Verringern Sie den Wert, wenn die Gewichte dem Training hinterherhinken; erhöhen Sie ihn, wenn die Aktualisierungen das Training bremsen.</translation>
    </message>
    <message>
        <source>How much of the old weight an update keeps. Raise it if the weights jump about; lower it if they follow too slowly.</source>
        <translation>Wie viel eine Aktualisierung vom alten Gewicht behält. Erhöhen Sie den Wert, wenn die Gewichte hin und her springen; verringern Sie ihn, wenn sie zu langsam folgen.</translation>
    </message>
    <message>
        <source>Poisson</source>
        <translation>Poisson</translation>
    </message>
    <message>
        <source>--from writes a file, so give it to one process; then resume that run with all</source>
        <translation>--from schreibt eine Datei; geben Sie es daher nur einem Prozess und setzen Sie den Lauf dann mit allen fort</translation>
    </message>
    <message>
        <source>to start a new run from its weights, give --from %1 in place of --resume</source>
        <translation>für einen neuen Lauf mit seinen Gewichten geben Sie --from %1 statt --resume an</translation>
    </message>
    <message>
        <source>%1 would overwrite %2; choose another file</source>
        <translation>%1 würde %2 überschreiben; wählen Sie eine andere Datei</translation>
    </message>
    <message>
        <source>its entry &quot;%1&quot; would lie outside the folder</source>
        <translation>ihr Eintrag &quot;%1&quot; läge außerhalb des Ordners</translation>
    </message>
    <message>
        <source>the disk has no room for %1 MB</source>
        <translation>auf dem Datenträger ist kein Platz für %1 MB</translation>
    </message>
    <message>
        <source>its entry &quot;%1&quot; is damaged</source>
        <translation>ihr Eintrag &quot;%1&quot; ist beschädigt</translation>
    </message>
    <message>
        <source>this build has no MPI; start it without mpirun, or build it with Open MPI</source>
        <translation>diese Version hat kein MPI; starten Sie sie ohne mpirun, oder bauen Sie sie mit Open MPI</translation>
    </message>
    <message>
        <source>%1; %2 is used instead</source>
        <translation>%1; stattdessen wird %2 verwendet</translation>
    </message>
    <message>
        <source>the run has format %1, but this Ansatz reads format %2; update Ansatz</source>
        <translation>der Lauf hat Format %1, aber dieses Ansatz liest Format %2; aktualisieren Sie Ansatz</translation>
    </message>
    <message>
        <source>the file is missing</source>
        <translation>die Datei fehlt</translation>
    </message>
    <message>
        <source>it is no run folder, or is still being trained</source>
        <translation>dies ist kein Ordner eines Laufs, oder der Lauf wird noch trainiert</translation>
    </message>
    <message>
        <source>the run is saved here instead, and can be moved and resumed</source>
        <translation>der Lauf ist stattdessen hier gespeichert und lässt sich verschieben und fortsetzen</translation>
    </message>
    <message>
        <source>it is damaged: its checksum is wrong</source>
        <translation>sie ist beschädigt: Die Prüfsumme stimmt nicht</translation>
    </message>
    <message>
        <source>it holds no Ansatz project</source>
        <translation>sie enthält kein Ansatz-Projekt</translation>
    </message>
    <message>
        <source>it is not empty; choose a new folder</source>
        <translation>er ist nicht leer; wählen Sie einen neuen Ordner</translation>
    </message>
    <message>
        <source>training needs about %1 MB of memory, and there are %2 MB; choose a smaller network, fewer points or another optimiser</source>
        <translation>das Training braucht etwa %1 MB Speicher, vorhanden sind %2 MB; wählen Sie ein kleineres Netz, weniger Punkte oder einen anderen Optimierer</translation>
    </message>
    <message>
        <source>the checkpoint&apos;s &quot;%1&quot; cannot be %2</source>
        <translation>&quot;%1&quot; im Checkpoint kann nicht %2 sein</translation>
    </message>
</context>
<context>
    <name>examples</name>
    <message>
        <source>A pulse travels twice around a ring without changing its shape. The network is periodic by construction, so no boundary condition is needed.</source>
        <translation>Ein Puls läuft zweimal um einen Ring, ohne seine Form zu ändern. Das Netz ist von vornherein periodisch, daher ist keine Randbedingung nötig.</translation>
    </message>
    <message>
        <source>A smooth mixture on a ring separates into the phases +1 and −1, with thin walls between them. The network is periodic by construction.</source>
        <translation>Ein glattes Gemisch auf einem Ring trennt sich in die Phasen +1 und −1, mit dünnen Wänden dazwischen. Das Netz ist von vornherein periodisch.</translation>
    </message>
    <message>
        <source>Squeezes spectra of 48 channels through a code of four numbers, and restores them. The example &quot;Reused encoder&quot; builds on its export.</source>
        <translation>Presst Spektren mit 48 Kanälen durch einen Code aus vier Zahlen und stellt sie wieder her. Das Beispiel &quot;Wiederverwendeter Encoder&quot; baut auf seinem Export auf.</translation>
    </message>
    <message>
        <source>Predicts how far a cantilever bends from its length, height, load and material. The table has 1% of noise and a few empty cells. The network and its training are automatic.</source>
        <translation>Sagt die Durchbiegung eines Kragträgers aus Länge, Höhe, Last und Material vorher. Die Tabelle hat 1 % Rauschen und einige leere Zellen. Das Netz und sein Training sind automatisch.</translation>
    </message>
    <message>
        <source>The flow along a flat plate reduces to a nonlinear equation of third order across the layer. The slope of f is the velocity, and its curvature at the wall, 0.332, gives the drag.</source>
        <translation>Die Strömung entlang einer ebenen Platte führt auf eine nichtlineare Gleichung dritter Ordnung quer zur Grenzschicht. Die Steigung von f ist die Geschwindigkeit, und die Krümmung an der Wand, 0.332, ergibt den Widerstand.</translation>
    </message>
    <message>
        <source>A sine wave steepens into a shock, which a small viscosity keeps about 0.01 wide. The reference is the Cole–Hopf solution.</source>
        <translation>Eine Sinuswelle steilt sich zu einem Stoß auf, den eine kleine Viskosität etwa 0.01 breit hält. Die Referenz ist die Cole-Hopf-Lösung.</translation>
    </message>
    <message>
        <source>A steel beam of 3 m, clamped at one end, under a load that falls from 12 kN/m to nothing at its free tip. The equation is of fourth order, in SI units.</source>
        <translation>Ein einseitig eingespannter Stahlträger von 3 m unter einer Last, die von 12 kN/m bis zum freien Ende auf null fällt. Die Gleichung ist vierter Ordnung, in SI-Einheiten.</translation>
    </message>
    <message>
        <source>Steady Navier–Stokes flow at Re = 100, under a lid whose speed falls to zero at the corners. One point fixes the level of the pressure.</source>
        <translation>Stationäre Navier-Stokes-Strömung bei Re = 100 unter einem Deckel, dessen Geschwindigkeit an den Ecken auf null fällt. Ein Punkt legt das Druckniveau fest.</translation>
    </message>
    <message>
        <source>Learns the operator that takes a function, seen at 16 points, to its integral from 0 to x. A branch reads the function, a trunk reads x, and their dot product is the answer.</source>
        <translation>Lernt den Operator, der eine an 16 Punkten gegebene Funktion auf ihr Integral von 0 bis x abbildet. Ein Branch-Netz liest die Funktion, ein Trunk-Netz liest x, und ihr Skalarprodukt ist die Antwort.</translation>
    </message>
    <message>
        <source>The SIR model of a town of 100,000 over 100 days. Each case infects three others at first, and the wave ends before everyone has been ill.</source>
        <translation>Das SIR-Modell einer Stadt mit 100 000 Einwohnern über 100 Tage. Jeder Fall steckt anfangs drei weitere an, und die Welle endet, bevor alle krank waren.</translation>
    </message>
    <message>
        <source>A network for an analog chip: signals and weights have four bits, and noise moves them between levels. It trains with its noise. It needs Debian&apos;s package dataset-fashion-mnist.</source>
        <translation>Ein Netz für einen analogen Chip: Signale und Gewichte haben vier Bit, und Rauschen verschiebt sie zwischen den Stufen. Es trainiert mit seinem Rauschen. Benötigt das Debian-Paket dataset-fashion-mnist.</translation>
    </message>
    <message>
        <source>Sorts pictures of clothes with two convolutions. It needs Debian&apos;s package dataset-fashion-mnist.</source>
        <translation>Klassifiziert Bilder von Kleidung mit zwei Faltungen. Benötigt das Debian-Paket dataset-fashion-mnist.</translation>
    </message>
    <message>
        <source>Sorts pictures of clothes with two dense layers. It needs Debian&apos;s package dataset-fashion-mnist.</source>
        <translation>Klassifiziert Bilder von Kleidung mit zwei Dense-Schichten. Benötigt das Debian-Paket dataset-fashion-mnist.</translation>
    </message>
    <message>
        <source>Trains without backpropagation. In the backward graph, the error reaches each hidden layer through a fixed random matrix of its own.</source>
        <translation>Trainiert ohne Backpropagation. Im Rückwärtsgraphen erreicht der Fehler jede verborgene Schicht über eine eigene feste Zufallsmatrix.</translation>
    </message>
    <message>
        <source>A population that diffuses and grows logistically (the Fisher–KPP equation) invades empty land as a front of constant shape, at the speed 5/√6.</source>
        <translation>Eine Population, die diffundiert und logistisch wächst (Fisher-KPP-Gleichung), dringt als Front gleichbleibender Form mit der Geschwindigkeit 5/√6 in leeres Land vor.</translation>
    </message>
    <message>
        <source>The heat equation in three dimensions and time. Only the flux is given on the surface, as a Neumann condition.</source>
        <translation>Die Wärmeleitungsgleichung in drei Dimensionen und der Zeit. Auf der Oberfläche ist nur der Fluss gegeben, als Neumann-Bedingung.</translation>
    </message>
    <message>
        <source>Steady heat flows from a warm band around a cylinder to its cold ends. The reference is a Bessel function of the radius times a sine of the height.</source>
        <translation>Wärme fließt stationär von einem warmen Band um einen Zylinder zu dessen kalten Enden. Die Referenz ist eine Bessel-Funktion des Radius mal ein Sinus der Höhe.</translation>
    </message>
    <message>
        <source>Two warm patches merge and fade in a plate that is cold at both ends and insulated along its sides.</source>
        <translation>Zwei warme Flecken verschmelzen und klingen ab, in einer Platte, die an beiden Enden kalt und an den Seiten isoliert ist.</translation>
    </message>
    <message>
        <source>A rod with cold ends starts with a broad and a fine ripple of temperature. The fine one, four times shorter, fades sixteen times faster.</source>
        <translation>Ein Stab mit kalten Enden beginnt mit einer breiten und einer feinen Temperaturwelle. Die feine, viermal kürzere klingt sechzehnmal schneller ab.</translation>
    </message>
    <message>
        <source>Helmholtz&apos;s equation for a standing wave between hard walls. One end is driven in the first cross mode, and the other is open.</source>
        <translation>Die Helmholtz-Gleichung für eine stehende Welle zwischen harten Wänden. Ein Ende wird in der ersten Quermode angeregt, das andere ist offen.</translation>
    </message>
    <message>
        <source>Heat crosses a disk whose core conducts ten times better. The temperature has a kink, so each material has its own field, and an interface joins their values and fluxes. The error is measured in the shell.</source>
        <translation>Wärme durchquert eine Scheibe, deren Kern zehnmal besser leitet. Die Temperatur hat einen Knick, daher hat jedes Material sein eigenes Feld, und eine Grenzfläche koppelt deren Werte und Flüsse. Der Fehler wird im Mantel gemessen.</translation>
    </message>
    <message>
        <source>The speed a and viscosity nu of Burgers&apos; equation, from probes with 1% noise and no initial or boundary condition. Constants named true_… serve only to measure the error.</source>
        <translation>Die Geschwindigkeit a und die Viskosität nu der Burgers-Gleichung, aus Messsonden mit 1 % Rauschen und ohne Anfangs- oder Randbedingung. Konstanten namens true_… dienen nur zur Messung des Fehlers.</translation>
    </message>
    <message>
        <source>The conductivity k(x) of a graded rod is a second field that depends on x alone. It is found from 200 temperatures, taken while the rod cools.</source>
        <translation>Die Leitfähigkeit k(x) eines gradierten Stabs ist ein zweites Feld, das nur von x abhängt. Sie wird aus 200 Temperaturen bestimmt, die beim Abkühlen des Stabs gemessen wurden.</translation>
    </message>
    <message>
        <source>From 200 measured velocities in a wake, the Navier–Stokes equations give the viscosity and the whole field of pressure, which was never measured. There are no boundary conditions.</source>
        <translation>Aus 200 gemessenen Geschwindigkeiten in einem Nachlauf liefern die Navier-Stokes-Gleichungen die Viskosität und das ganze Druckfeld, das nie gemessen wurde. Es gibt keine Randbedingungen.</translation>
    </message>
    <message>
        <source>Sixty positions of a mass of 2 kg, with 0.5 mm of noise, reveal its stiffness k and friction c. The initial state is not given. Constants named true_… serve only to measure the error.</source>
        <translation>Sechzig Positionen einer Masse von 2 kg, mit 0.5 mm Rauschen, verraten die Steifigkeit k und die Reibung c. Der Anfangszustand ist nicht gegeben. Konstanten namens true_… dienen nur zur Messung des Fehlers.</translation>
    </message>
    <message>
        <source>In the Korteweg–de Vries equation a tall soliton overtakes a low one. Both come out unchanged but for a shift. The equation is of third order, so one end has two conditions.</source>
        <translation>In der Korteweg-de-Vries-Gleichung überholt ein hohes Soliton ein niedriges. Beide gehen bis auf eine Verschiebung unverändert daraus hervor. Die Gleichung ist dritter Ordnung, daher hat ein Ende zwei Bedingungen.</translation>
    </message>
    <message>
        <source>Plane stress in a quarter of an aluminium sheet, pulled with 50 MPa. The stress triples at the edge of the hole. The outer edges move as in Kirsch&apos;s infinite sheet. Units are SI.</source>
        <translation>Ebener Spannungszustand in einem Viertel eines Aluminiumblechs unter 50 MPa Zug. Am Lochrand verdreifacht sich die Spannung. Die Außenränder verschieben sich wie in der unendlichen Scheibe nach Kirsch. Es gelten SI-Einheiten.</translation>
    </message>
    <message>
        <source>The steady wake behind a row of bars at Re = 40, one of the few exact solutions of the Navier–Stokes equations.</source>
        <translation>Der stationäre Nachlauf hinter einer Reihe von Stäben bei Re = 40, eine der wenigen exakten Lösungen der Navier-Stokes-Gleichungen.</translation>
    </message>
    <message>
        <source>Laplace&apos;s equation on an L. The gradient is infinite at the inner corner, which limits the accuracy of any smooth approximation.</source>
        <translation>Die Laplace-Gleichung auf einem L. Der Gradient ist an der inneren Ecke unendlich, was die Genauigkeit jeder glatten Näherung begrenzt.</translation>
    </message>
    <message>
        <source>Three modes of convection pass from one wing of the chaotic attractor to the other. Errors grow exponentially with time, so the span is short.</source>
        <translation>Drei Konvektionsmoden wechseln von einem Flügel des chaotischen Attraktors zum anderen. Fehler wachsen exponentiell mit der Zeit, daher ist die Zeitspanne kurz.</translation>
    </message>
    <message>
        <source>The wave equation on a rectangular drumhead, released from rest in two modes whose frequencies have no common period.</source>
        <translation>Die Wellengleichung auf einer rechteckigen Membran, aus der Ruhe losgelassen in zwei Moden, deren Frequenzen keine gemeinsame Periode haben.</translation>
    </message>
    <message>
        <source>A mass on a spring with friction, released from rest. An ordinary differential equation has time and no space.</source>
        <translation>Eine Masse an einer Feder mit Reibung, aus der Ruhe losgelassen. Eine gewöhnliche Differentialgleichung hat Zeit, aber keinen Raum.</translation>
    </message>
    <message>
        <source>Womersley flow between two plates under an oscillating pressure, as the parts u in phase and v out of phase. As the Womersley number W rises, the parabola gives way to a plug with thin layers.</source>
        <translation>Womersley-Strömung zwischen zwei Platten unter oszillierendem Druck, als gleichphasiger Anteil u und phasenverschobener Anteil v. Mit steigender Womersley-Zahl W weicht die Parabel einem Pfropfen mit dünnen Grenzschichten.</translation>
    </message>
    <message>
        <source>Flow pushes heat against a warm outlet. One model covers Péclet numbers from 1 to 50, from an almost straight profile to a thin layer.</source>
        <translation>Eine Strömung drückt Wärme gegen einen warmen Auslass. Ein Modell deckt Péclet-Zahlen von 1 bis 50 ab, von einem fast geraden Profil bis zu einer dünnen Grenzschicht.</translation>
    </message>
    <message>
        <source>The damping ratio is a further input, so one model holds every motion from long ringing to almost no overshoot.</source>
        <translation>Der Dämpfungsgrad ist eine weitere Eingabe, daher enthält ein Modell jede Bewegung, von langem Nachschwingen bis zu fast keinem Überschwingen.</translation>
    </message>
    <message>
        <source>A pendulum of 1 m, released at 150°, lingers near the top. Its period is 3.5 s, where the small-angle formula gives 2.0 s.</source>
        <translation>Ein Pendel von 1 m, bei 150° losgelassen, verweilt nahe dem höchsten Punkt. Seine Periode beträgt 3.5 s, während die Kleinwinkelformel 2.0 s ergibt.</translation>
    </message>
    <message>
        <source>Kirchhoff&apos;s biharmonic equation for a simply supported steel plate, 10 mm thick, under a pressure that peaks at 5 kPa. Units are SI.</source>
        <translation>Kirchhoffs biharmonische Gleichung für eine gelenkig gelagerte, 10 mm dicke Stahlplatte unter einem Druck mit dem Höchstwert 5 kPa. Es gelten SI-Einheiten.</translation>
    </message>
    <message>
        <source>Steady heat flows from a hot rim to four cold holes. The shape is a box less four balls, and the conditions pick its parts by name.</source>
        <translation>Wärme fließt stationär von einem heißen Rand zu vier kalten Löchern. Die Form ist ein Quader abzüglich vier Kugeln, und die Bedingungen wählen ihre Teile über den Namen aus.</translation>
    </message>
    <message>
        <source>A source in the unit square, with u = 0 on its walls: the simplest problem with a boundary.</source>
        <translation>Eine Quelle im Einheitsquadrat, mit u = 0 an den Wänden: die einfachste Aufgabe mit einem Rand.</translation>
    </message>
    <message>
        <source>The potential in a grounded disk, whose charge changes sign six times around the centre.</source>
        <translation>Das Potential in einer geerdeten Scheibe, deren Ladung um die Mitte herum sechsmal das Vorzeichen wechselt.</translation>
    </message>
    <message>
        <source>Poisson&apos;s equation in a cube with a spherical cavity. A conducting sphere sits in a Gaussian cloud of charge, and bends a uniform field around itself.</source>
        <translation>Die Poisson-Gleichung in einem Würfel mit kugelförmigem Hohlraum. Eine leitende Kugel sitzt in einer gaußförmigen Ladungswolke und lenkt ein homogenes Feld um sich herum ab.</translation>
    </message>
    <message>
        <source>The Lotka–Volterra equations for hares and lynxes, in thousands, over 20 years. Each peak of the prey is followed by one of the predator.</source>
        <translation>Die Lotka-Volterra-Gleichungen für Hasen und Luchse, in Tausend, über 20 Jahre. Auf jedes Maximum der Beute folgt eines der Räuber.</translation>
    </message>
    <message>
        <source>Plane strain in a quarter of a thick steel pipe, with 100 MPa inside. Units are SI: a modulus of 210 GPa meets displacements of some 40 µm.</source>
        <translation>Ebener Verzerrungszustand in einem Viertel eines dickwandigen Stahlrohrs mit 100 MPa Innendruck. Es gelten SI-Einheiten: Ein Modul von 210 GPa trifft auf Verschiebungen von etwa 40 µm.</translation>
    </message>
    <message>
        <source>An eigenvalue problem: the energy E is an unknown, −2 in this Pöschl–Teller well. The integral of ψ|ψ| rules out ψ = 0, and picks the positive state.</source>
        <translation>Ein Eigenwertproblem: Die Energie E ist eine Unbekannte, −2 in diesem Pöschl-Teller-Topf. Das Integral von ψ|ψ| schließt ψ = 0 aus und wählt den positiven Zustand.</translation>
    </message>
    <message>
        <source>Reads 16 samples of a fading oscillation one at a time, and gives its frequency. The state goes round through a delay node, and every round has the same weights.</source>
        <translation>Liest 16 Abtastwerte einer abklingenden Schwingung nacheinander und liefert ihre Frequenz. Der Zustand läuft durch einen Verzögerungsknoten um, und jede Runde hat dieselben Gewichte.</translation>
    </message>
    <message>
        <source>Finds the position of a peak from 100 labelled spectra. The encoder of the example &quot;Autoencoder of spectra&quot; is frozen, and only a small head trains.</source>
        <translation>Findet die Lage eines Peaks anhand von 100 Spektren mit Label. Der Encoder des Beispiels &quot;Autoencoder für Spektren&quot; ist eingefroren, und nur ein kleiner Kopf wird trainiert.</translation>
    </message>
    <message>
        <source>Schrödinger&apos;s equation for ψ = u + iv, as two real fields. A displaced ground state swings across a harmonic trap like a classical particle.</source>
        <translation>Die Schrödinger-Gleichung für ψ = u + iv, als zwei reelle Felder. Ein ausgelenkter Grundzustand schwingt wie ein klassisches Teilchen durch eine harmonische Falle.</translation>
    </message>
    <message>
        <source>A rod, heated at one end, loses heat to the air only beyond its sleeve. The coefficient of the loss jumps there, and is written with if().</source>
        <translation>Ein an einem Ende beheizter Stab gibt nur jenseits seiner Hülse Wärme an die Luft ab. Der Koeffizient der Wärmeabgabe springt dort und wird mit if() geschrieben.</translation>
    </message>
    <message>
        <source>Tells which of three arms a point belongs to. The target is a column of text, so the problem is one of classification.</source>
        <translation>Erkennt, zu welchem von drei Armen ein Punkt gehört. Die Zielgröße ist eine Textspalte, daher handelt es sich um eine Klassifikation.</translation>
    </message>
    <message>
        <source>Creeping flow in a channel whose upper wall slides to and fro along its length. Conditions with opposite() join the two ends, and a mean fixes the level of the pressure.</source>
        <translation>Schleichende Strömung in einem Kanal, dessen obere Wand in Längsrichtung hin und her gleitet. Bedingungen mit opposite() verbinden die beiden Enden, und ein Mittelwert legt das Druckniveau fest.</translation>
    </message>
    <message>
        <source>The wave equation for a string held at both ends, released from rest in its first two modes. It needs two initial conditions.</source>
        <translation>Die Wellengleichung für eine beidseitig eingespannte Saite, aus der Ruhe losgelassen in ihren ersten beiden Moden. Sie braucht zwei Anfangsbedingungen.</translation>
    </message>
    <message>
        <source>Unsteady Navier–Stokes flow, periodic in both directions: four vortices slow down by viscosity. One point fixes the level of the pressure at every time.</source>
        <translation>Instationäre Navier-Stokes-Strömung, periodisch in beiden Richtungen: Vier Wirbel werden durch die Viskosität gebremst. Ein Punkt legt zu jeder Zeit das Druckniveau fest.</translation>
    </message>
    <message>
        <source>Finds the tags of generated documents from their counts of words, with one linear classifier for each of 300 tags. Most tags are rare.</source>
        <translation>Findet die Schlagwörter erzeugter Dokumente anhand ihrer Worthäufigkeiten, mit einem linearen Klassifikator für jedes der 300 Schlagwörter. Die meisten Schlagwörter sind selten.</translation>
    </message>
    <message>
        <source>Prandtl&apos;s stress function on the section of a steel shaft, in SI units. The twist per metre is an unknown, and an integral ties it to the torque of 1 kN·m.</source>
        <translation>Die Prandtlsche Spannungsfunktion auf dem Querschnitt einer Stahlwelle, in SI-Einheiten. Die Verdrillung je Meter ist eine Unbekannte, und ein Integral koppelt sie an das Drehmoment von 1 kN·m.</translation>
    </message>
    <message>
        <source>Friction that feeds small swings and damps large ones drives every start to one limit cycle, of slow creeps and fast jumps.</source>
        <translation>Eine Reibung, die kleine Ausschläge anfacht und große dämpft, führt jeden Start auf denselben Grenzzyklus aus langsamem Kriechen und schnellen Sprüngen.</translation>
    </message>
    <message>
        <source>A simply supported steel beam of 4 m rings for 50 ms, in SI units. Unlike a string&apos;s, its second mode is four times as fast as its first.</source>
        <translation>Ein gelenkig gelagerter Stahlträger von 4 m schwingt 50 ms lang, in SI-Einheiten. Anders als bei einer Saite ist seine zweite Mode viermal so schnell wie die erste.</translation>
    </message>
    <message>
        <source>A weld, 600 K above the room, spreads its heat along an insulated steel bar. Units are millimetres, seconds and kelvins; nothing is scaled by hand.</source>
        <translation>Eine Schweißnaht, 600 K über Raumtemperatur, verteilt ihre Wärme entlang eines isolierten Stahlstabs. Die Einheiten sind Millimeter, Sekunden und Kelvin; nichts ist von Hand skaliert.</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>A workbench for training models without code.</source>
        <translation>Eine Arbeitsumgebung zum Trainieren von Modellen ohne Code.</translation>
    </message>
    <message>
        <source>The project to open.</source>
        <translation>Das zu öffnende Projekt.</translation>
    </message>
</context>
</TS>
