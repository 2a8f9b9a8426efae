<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Assistant</name>
    <message>
        <source>New Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Family of problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shape to start from. You can change it, and draw others, afterwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes in time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn it on to follow the field from a start; leave it off for the steady state.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CurveView</name>
    <message>
        <source>Log axes:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logarithmic loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logarithmic steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknowns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logarithmic unknowns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the whole run and follows it again, as a double click does.
The wheel zooms the steps, or with Ctrl the values; dragging pans.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The losses appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curves</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DataPage</name>
    <message>
        <source>File of the samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File of the test samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none: rows are set aside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the test data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the test file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test on a share of the rows again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some of the training images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some of the training samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the data</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ErrorsPanel</name>
    <message>
        <source>Errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with formulas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table of coordinates and fields, such as another solver&apos;s export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget the table</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EvaluationView</name>
    <message>
        <source>Target:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst samples</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FormulaDialog</name>
    <message>
        <source>Check a formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a known solution. It is put into every condition, so that a wrong equation shows before training.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Residuals of the conditions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RMS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The root mean square of left minus right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The RMS over the size of the equation&apos;s terms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest at</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Gallery</name>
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
        <source>Search the examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Topics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No example matches. Try fewer words, or another topic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type an equation or open your data, and press Train.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New from Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Project…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GraphInspector</name>
    <message>
        <source>Remove loose edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes the edges that name a node which does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a node to edit it.

Drag a node in from the palette, and drag from its dot to another node to connect them. Drag over the background to select several, and press Ctrl+G to group them into a block.

The wheel zooms, and the middle button or Space pans. Right-click for more.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GraphScene</name>
    <message>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn in Ansatz</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LabelDataPage</name>
    <message>
        <source>Training File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sparse text, as the Extreme Classification Repository and LIBSVM write it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows to test on, in place of a share of the training file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dense Features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An npy matrix of features, for a file that holds only labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sizes of the splits</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LabelResultsView</name>
    <message>
        <source>Metrics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top labels of the row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top features of the label</source>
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
        <source>&amp;About Ansatz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New from &amp;Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Array File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder of &amp;Images…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export Model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>St&amp;ep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train on one batch, and show what passed through each node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sparse Rows with &amp;Labels…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to &amp;Queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train the project as it is now, once the runs before it have ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back (Alt+Left)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MeasurePanel</name>
    <message>
        <source>Of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave it empty for what is drawn. On a boundary it may use the normal, as in the flux -k*dn(T).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole shape, its boundary, a domain or one face. Time and parameters are those of the sliders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Integral, mean and extremes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ModelPage</name>
    <message>
        <source>Make editable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers × width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many hidden layers the network has, or blocks if its architecture has them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many units each hidden layer has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the hidden layers are joined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The activation of the hidden layers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces the network with one of this size and architecture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces the network with an input and an output, to draw your own between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists every node with its output shape and parameters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trained models, starting weights, blocks, import and export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network, from its inputs to its outputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The way of the gradient, from the loss back to the weights. Edit it to noise, quantise, reroute or stop gradients.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow loops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets a cycle lead through a delay node. It is unrolled, with the same weights in every round.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OverlayView</name>
    <message>
        <source>Curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The curve to compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare by time when the steps of the runs differ in cost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows small losses as clearly as large ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the start of the runs more room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise it to see the trend of a noisy curve. The raw curve stays behind it, with every spike.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curves of the selected runs</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlotPanel</name>
    <message>
        <source>Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equal steps look equal in each scale. Choose the diverging one where the sign matters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diverging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixes the lower end of the scale. Set it to compare pictures, or to look past an outlier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greatest value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>greatest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixes the upper end of the scale. Set it to compare pictures, or to look past an outlier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One scale for all times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the scale still as time moves. Turn it on to see growth and decay, and off to see the form at each moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines of equal value, at round numbers. Turn them on to read values off the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contour levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About how many levels are drawn. Raise it for finer steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the size and direction of the vector below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Streamlines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the paths that follow the vector below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First component of the vector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An expression, such as u for a flow or -k*T_x for a flux.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second component of the vector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An expression, such as v for a flow or -k*T_y for a flux.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plots the values along a straight line. Drag on the map to place it, or type its ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start of the cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two numbers, such as 0, 0.5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End of the cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two numbers, such as 1, 0.5.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProblemPage</name>
    <message>
        <source>Add domain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a named set of points for conditions to hold on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts the shape in a group, so that new shapes combine with it alone.</source>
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
        <source>Removes the selected shape or domain (Delete).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select and move shapes (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How a new shape combines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the next shape is combined with what is there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an ellipse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a polygon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a simplex, a cylinder, or a shape from a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick edges for the selected boundary domain, or for a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place points in the selected list of points, or in a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the whole shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds an equation that must hold on a domain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offers the usual conditions for a clicked edge or face, as a right click does. Enter lists them for the keyboard.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QueueView</name>
    <message>
        <source>Queued runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start Queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trains the queued runs one after another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to Queue (Ctrl+F5) puts the project here as it is now. Change a setting, and add it again. Stop holds the queue.</source>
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
        <source>Writes the model’s predictions to a CSV file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a web page with the problem, figures, errors and settings into the run’s folder, and opens it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes the picture, its values or the report to a file.</source>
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
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge With…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a new run of the labels of this one and another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trains the run on from its last checkpoint, with its own settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reuse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes the run&apos;s settings or weights into the project. Undo takes them back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparisons and queue</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SolutionView</name>
    <message>
        <source>Plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture of the solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a field or a residual, or type an expression such as sqrt(u^2 + v^2) or -k*T_x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two inputs that the map spans, or the one that a curve runs along.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The standard deviation over the seeds, in place of their mean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solution appears here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values along the cut</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SummaryDialog</name>
    <message>
        <source>Network Summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SweepForm</name>
    <message>
        <source>New sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Varies one more setting or constant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>whole grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> at random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every combination, or so many drawn at random. Draw at random when several settings make the grid too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often each choice is trained, with another seed each time. Raise it to tell a real effect from luck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds a run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time limit of each run. Lower it for a first, rough look.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start Sweep</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SweepsPage</name>
    <message>
        <source>Sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sweep on show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trains the runs of this sweep that have not ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sweep trains the project several times, to show what a setting or the seed does. Choose what to vary on the right, and press Start Sweep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs of the sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click a run to see its results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Views of the sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metric by setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figure to plot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows small errors as clearly as large ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dots are runs; bars are their mean ± deviation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metric against each setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Means and deviations over the seeds</source>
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
    <name>ansatz::gui::ArrayList</name>
    <message>
        <source>%1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample’s shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Input…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Target…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove an array</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::Assistant</name>
    <message>
        <source>Heat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conduction in a solid. Its boundary starts insulated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A string, a membrane or sound, from a bump at rest. Its boundary starts fixed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poisson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The potential of a source: electrostatics, seepage, torsion. It starts at 0 on the boundary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Incompressible Navier–Stokes flow. Its boundary starts as a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elasticity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small displacements of a solid, in plane stress if it is flat. Its boundary starts free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ODE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equations in time alone. It starts as a damped oscillator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equations of your own, from nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicts some columns of a CSV table from the others: numbers or classes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sorts pictures into classes. It needs a folder that holds a folder of pictures for each class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learns from NumPy or IDX arrays of any shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multi-label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives each row any number of labels, out of thousands. It needs sparse text in the format of LIBSVM or the Extreme Classification Repository.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next, click an edge of the shape to choose what holds there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next, edit the equations. To find an unknown, drop a table of measurements on the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number. Of an unknown, it is the first guess.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has training find it. Tick it if you have measurements instead.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::BalanceChart</name>
    <message>
        <source>Rows by class or value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::BlockCommands</name>
    <message>
        <source>Group into a block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename the block…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfreeze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ungroup a block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freeze nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfreeze nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of the block:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename a block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete a block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the block &quot;%1&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nodes that use it go too: %1 in all. Undo brings them back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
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
    <name>ansatz::gui::ClassifierPage</name>
    <message>
        <source>The sum is over the training rows x, and y is 1 if the row has the label and −1 if not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>h(v) is 0 up to 0, v²/2 up to 1, and v − ½ beyond.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>c is the label&apos;s weight for positive or for negative rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row&apos;s labels are then ranked by their scores w·x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Weighting File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss and penalty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Culling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights of labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the Weighting File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the weighting file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of the %1 labels gets the %2 weights w that minimise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each label gets the weights w that minimise</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ColumnMapping</name>
    <message>
        <source>First rows of the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ColumnModel</name>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input and target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a column’s role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the categories</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text always names classes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether its numbers are codes for classes, not amounts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to change it. To change several columns at once, select them and use the right button.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distinct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ColumnView</name>
    <message>
        <source>Columns and first rows of the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Category</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ConditionList</name>
    <message>
        <source>A condition is an equation that must hold on a domain, such as lap(u) = 1 inside, or u = 0 on the boundary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check a formula…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts a known solution into every condition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left = right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the domain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the condition</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ConfusionView</name>
    <message>
        <source>Confusion matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 of %3 recognised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 taken for %2: %3 of %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Click to enlarge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most often, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::Copying</name>
    <message>
        <source>&amp;Copy Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy Picture</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::CurvePlot</name>
    <message>
        <source>loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknowns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NaN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>metrics</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::CurveView</name>
    <message>
        <source>Losses and unknowns by step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metrics by step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy, F1 or R² appear here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::DataInspector</name>
    <message>
        <source>Settings of the data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files and variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::DataPage</name>
    <message>
        <source>Remove the test file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the Test Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the test data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a CSV or TSV table, with a row of names and then a row for each sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder that holds a folder of images for each class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an npy, npz or IDX file, with the samples along its first axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::DifferenceView</name>
    <message>
        <source>Settings that differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select two or more runs to see what differs. Ctrl+click adds one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More that are not listed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These runs have the same settings and data.</source>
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
    <name>ansatz::gui::DroppedFiles</name>
    <message>
        <source>Drop one file at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For images, drop the folder that holds a folder for each class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add as &amp;Measurements to Train On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use as the &amp;Reference for the Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Replace This Project’s Samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a &amp;New Project on It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An STL file is a solid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a problem of equations in three dimensions, and drop it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add measurements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the samples</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ErrorsPanel</name>
    <message>
        <source>Field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rel. L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RMS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table to Compare With</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A known solution. Type it to see the error without training again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The true solution is not known. Type a formula or choose a table to see the error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over all of space and time for a formula, and at the rows of a table.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::EvaluationBar</name>
    <message>
        <source>Split:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluate on a File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples to Evaluate On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This split has no rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels of These Features</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::EvaluationView</name>
    <message>
        <source>The results appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a split or a file to evaluate on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted against actual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 predictions are not finite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact predictions lie on the dashed line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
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
    <message>
        <source>Advection on a ring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pulse goes around, with exact periodicity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vibrating membrane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wave equation in two dimensions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound in a duct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helmholtz’s equation for a standing wave.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colliding solitons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One wave overtakes another in the KdV equation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wave packet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schrödinger’s equation, as a real and an imaginary field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ground state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Schrödinger eigenvalue, with an integral to normalise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat in a rod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fine ripples of temperature fade first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat in a plate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two dimensions and time, with cold and insulated edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cooling weld</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A steel bar, in millimetres and kelvins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heated cylinder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steady conduction in a solid, with conditions by face.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half-insulated rod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piecewise coefficient, written with if().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two materials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An interface joins a core to the shell around it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invasion front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diffusion and reaction make a travelling wave.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allen–Cahn phases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two phases separate, with thin walls between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charges in a disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poisson’s equation inside a curved boundary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sphere in a cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poisson’s equation in a cube with a cavity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re-entrant corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laplace’s equation on a polygon, with a singular point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Large swings, far beyond the small-angle formula.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Van der Pol cycle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A limit cycle of slow creeps and fast jumps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lorenz system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three coupled equations on a chaotic attractor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predators and prey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Lotka–Volterra cycle of hares and lynxes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epidemic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SIR model, in people and days.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cantilever</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A steel beam bends: fourth order, in SI units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vibrating beam</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two bending modes, in metres and seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bending of a plate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The biharmonic equation for a steel plate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pipe under pressure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elasticity, with gigapascals and micrometres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stress around a hole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elasticity in plane stress, with named stresses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twisted shaft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An integral over an ellipse gives the twist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stokes cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Creeping flow, with periodic conditions and a mean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kovasznay flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A steady Navier–Stokes wake with an exact solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taylor–Green flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsteady Navier–Stokes flow, periodic both ways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blasius layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A nonlinear boundary value problem of third order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any damping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One model for a whole range of damping ratios.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any Péclet number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advection against diffusion, over Péclet numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pulsating flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Womersley flow in a channel, at any frequency.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spring and damper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds stiffness and friction from a noisy record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds a whole function k(x) from temperatures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden pressure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds viscosity and pressure from a measured flow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Potentials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dynamics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fluids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parametric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inverse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beam deflections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regression on a table, with a category and empty cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three spirals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classification: which arm does a point belong to?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Autoencoder of spectra</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squeezes 48 channels through a code of four numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reused encoder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trained encoder, frozen, lets a few labels go far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DeepONet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learns an operator: from a function to its integral.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recurrent loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads a signal step by step, through a delay node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fashion-MNIST, dense</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sorts pictures of clothes with two dense layers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fashion-MNIST, CNN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sorts pictures of clothes with two convolutions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feedback alignment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random matrices carry the error, in a drawn backward graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fashion-MNIST, 4 bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trains with the levels and the noise of an analog chip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags for documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A linear classifier for each of 300 labels, on sparse rows.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::Families</name>
    <message>
        <source>Insulated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed temperature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat flux inwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Absorbing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driven</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall, no slip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inflow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outflow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Symmetry, slip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pulled outwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roller, symmetry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plate with a hole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cube</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conductivity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wave speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinematic viscosity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poisson’s ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat capacity per volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Young’s modulus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flux of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mixed (Robin) for %1</source>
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
    <name>ansatz::gui::Figures</name>
    <message>
        <source>Save Figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figure could not be saved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::FileCommands</name>
    <message>
        <source>Choose a trained model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show which weights match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the starting weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a project or an exported file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a run&apos;s folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a trained model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load weights by node name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import an ONNX model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import ONNX Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the graph as SVG, PNG or DOT…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphviz graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Trained Project or Exported Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projects and weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Run&apos;s Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model could not be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added %1. Connect it, and choose the node that it ends at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a trained model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights could not be loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training will start from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was loaded. Give nodes the ids that they have in the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model could not be imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import an ONNX model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is on the canvas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is on the canvas, and its weights are in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph could not be exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the file a name that ends in .svg, .png or .dot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file matches %1 of the network&apos;s %2 tensors by name and shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of another shape in the file, so they start afresh:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not in the file, so they start afresh:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the file, but at no node of that name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matched:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model takes %1, and gives %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The problem&apos;s inputs are %1, and its outputs %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data are standardised. If the model was trained on them as they are, turn that off on the Data page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no network for these weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw one, or mend its faults, and drop the file again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::FormulaDialog</name>
    <message>
        <source>a formula of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its true value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conditions that fail: %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill in the lines above to check every condition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every condition holds.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::Gallery</name>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point at an example to read about it. Each opens as a new project, ready to train.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs the package %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::GraphActions</name>
    <message>
        <source>Select all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select the next node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select the previous node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrange the nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the whole network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete from the network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was pasted: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::GraphEditor</name>
    <message>
        <source>Connect nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reorder inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrange nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build a plain network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a blank network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the automatic network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the automatic network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data cannot be read yet, so no shape is known. See the Data page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the data…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The automatic pass trains this network, but cannot be drawn: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backward graph cannot be derived: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow loops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forbid loops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate the backward graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Derive the backward pass</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::GraphInspector</name>
    <message>
        <source>Remove loose edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete from the network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorded in step %1, at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorded in step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backward graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 had a loss of %2. Click a node to see its input, output and gradient.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frozen weights</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::GraphNodeItem</name>
    <message>
        <source>%1 params</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frozen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>analog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::GraphView</name>
    <message>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add node: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::KindButton</name>
    <message>
        <source>Replaces the problem with a blank one of another kind. Undo brings it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the kind of problem</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::LabelDataPage</name>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of non-zeros</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels of a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows without labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels without rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>labels, the most frequent first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>training rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the Test Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the Training Rows…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the Dense Features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the Test Rows…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a text file with a line for each row: its labels, and then its features, as in

3,17 0:0.5 42:1.2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::LabelResultsView</name>
    <message>
        <source>Precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nDCG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PS precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PS recall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PS nDCG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not trained.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 training rows, %2 weights, bias %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluating…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. In percent; PS is scored by propensity, so that rare labels count more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a split or a file to evaluate on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its labels: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::LabelTable</name>
    <message>
        <source>%1 dual sweeps, %2 Newton steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positive
rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights
kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss
before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss
after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient
before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient
after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start
ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve
ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cull
ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thread</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::LabelTrainingPage</name>
    <message>
        <source>Trained labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>positive rows of a label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>milliseconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from the Current Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress bars appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes the next run start from the weights of the one on show. The project must be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range of labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from a run</source>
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
    <name>ansatz::gui::LogScatter</name>
    <message>
        <source>%1 against %2</source>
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
    <message>
        <source>Queued, in place %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The German and Chinese texts are model-translated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A multi-label problem has no network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other runs can be shown once training has ended.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::Manual</name>
    <message>
        <source>Page of the manual</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::MeasurePanel</name>
    <message>
        <source>the whole shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the time span</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the whole boundary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>domain %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>boundary of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Integral</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RMS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over all %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1 = %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::MemberTable</name>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ModelPage</name>
    <message>
        <source>Automatic network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend the marked faults before training.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ansatz chooses it to suit the problem.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 parameters, chosen to suit the problem.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The automatic network appears here once the project has no faults.
To draw your own now, press Build or Blank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag nodes here from the palette, or press Build.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exact conditions are built in after the last node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies this network into the project, where it no longer follows the problem. Any edit does the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drops this network and lets Ansatz choose. Undo brings it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic backward pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your backward graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It follows the forward graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It no longer follows the forward graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generates this backward graph in the project, where you can change it. Any edit does the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drops this backward graph, and derives the pass from the forward one again. Undo brings it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag nodes here from the palette.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block &quot;%1&quot;: a change here changes every use of it</source>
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
    <name>ansatz::gui::NodeForm</name>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read this input earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read this input later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disconnect this input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disconnect nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect from…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::NodePalette</name>
    <message>
        <source>Search the nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a name, and press Enter to add that node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Types of node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This block once more, with weights of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A block cannot hold itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, shared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This block once more, with the same weights as &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It belongs in the backward graph of a problem on data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It belongs in the forward graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is for problems on data: an equation&apos;s derivatives cannot pass it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images, signals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regularisers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analog</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::OverlayPlot</name>
    <message>
        <source>seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::OverlayView</name>
    <message>
        <source>training loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>validation loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loss of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select runs above to see their curves. Ctrl+click adds one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These runs have logged no steps.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ParityPlot</name>
    <message>
        <source>actual %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>predicted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted against actual</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::PictureExports</name>
    <message>
        <source>Writing frames…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frames could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Figure as PNG, SVG or PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Animation as Frames…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of the Frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Values as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Cut as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values as VT&amp;K…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VTK grids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing values…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the frames?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is there already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::PicturePlot</name>
    <message>
        <source>error of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spread of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mean ± deviation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>distance along the cut</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::PlotMenu</name>
    <message>
        <source>&amp;Copy Figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save Figure…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::PlotPanel</name>
    <message>
        <source>Vector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Along %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cut needs two different points, each of two numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An end of the range is a number, or empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag across the map to cut it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::Preferences</name>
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
        <source>Lan&amp;guage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language has been changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ansatz uses it from its next start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language of the Desktop</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ProblemCanvas</name>
    <message>
        <source>Shape and points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with Variables: choose the dimension of space, or time alone for an ODE.
Then draw the shape, add domains, and type a condition on each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place a point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick an edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a vertex</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ProblemInspector</name>
    <message>
        <source>Settings of the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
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
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coefficients that are further inputs of the network, so that one model covers a range of each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Named expressions for use in conditions, as flux = -k*u_x or k = if(x &lt; 0.5, 1, 10). Each may use those before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknowns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coefficients that are trained along with the network. They need data, such as a table of measurements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Domains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A domain is a named set of points on which conditions hold. Press Add domain, or pick edges or place points on the canvas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The error is measured against a formula for each field, or against a table of coordinates and fields. Training sees neither.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None (an ODE)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the dimension</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the dimension under Variables, then add a box, a ball or a polygon with the tools above the canvas. An ODE has no shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the type of a shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While it is selected, new shapes are combined with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Domain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the kind of a domain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new name in a condition on this domain, as in u = measured, stands for a column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The canvas shows %1 of its %2 points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1 =</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts to pick from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An interface is where the surfaces of these parts run inside the shape. Its normals point out of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no part picked, it covers them all. A minus sign leaves a part out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no part picked, it covers them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the periodic coordinates</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ProblemPage</name>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intersect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simplex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Polygon from a table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solid from an STL file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group a shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a domain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from one corner to the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from the centre to the rim.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag across the box around it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click each corner, then the first one again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click an edge to add it to the domain, or to take it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to place a point, or to remove one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a shape or its handles. Shift gives finer steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to turn the view, scroll to zoom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to move the view, scroll to zoom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a table of vertices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>STL files (*.stl)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.dat)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a shape&apos;s file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a domain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a face to add it to the domain, or to take it out. Shift reaches the one behind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a face to choose what holds there. Shift reaches the one behind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click an edge to choose what holds there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a boundary condition</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ProblemPanel</name>
    <message>
        <source>Choose a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.dat)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ProblemTree</name>
    <message>
        <source>Contents of the problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not sampled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknowns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Domains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact solution</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ProgressView</name>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waiting</source>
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
    <message>
        <source>New from Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The samples of this example are not installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To train it, first install Debian&apos;s package with

sudo apt install %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs are waiting in the queue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are not kept. Drop them?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop the Queue</source>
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
    <name>ansatz::gui::RecipeText</name>
    <message>
        <source>%1 layers of width %2 for %3(%4)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; %2 parameters in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It starts at %1% of that width, and grows when progress stalls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is about %2 ± %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, by a rough first fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at first. They move to where the residual is high, and more are added as needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controllers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes: it learns the first %1% of the time span, and goes on from there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No: the whole time span trains at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s. The run ends sooner if nothing more is gained.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for up to %2 epochs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rows each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights with the lowest validation loss.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::RecipeView</name>
    <message>
        <source>Edit these choices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic choices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The automatic choices show here once there is no fault.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is left to choose: the project sets it all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the project is silent, Ansatz chooses:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the automatic choices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes these choices into the project, where you can change them. They then no longer follow the problem.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::RecordingView</name>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2, mean %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not finite: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was recorded at this node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The height of a bar is the square root of its count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either it is stopped on its way, or no weight before this node needs it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: none arrives here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::ReferenceEditor</name>
    <message>
        <source>its end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>choose…</source>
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
    <name>ansatz::gui::Report</name>
    <message>
        <source>%1, on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>constant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>definition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exact solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 along the cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>metrics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknowns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 by step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>actual \ predicted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written by Ansatz %1 on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The report could not be written.</source>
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
        <source>Samples to Predict For</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For One &amp;Image…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image to Predict For</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a &amp;Folder of Images…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the Samples of a &amp;File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model could not be exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details of the result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Report as HTML…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::RunQueue</name>
    <message>
        <source>The same settings again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project as it was then</source>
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
        <source>Relative residuals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each condition&apos;s residual over the size of its terms, on points that the model never trained on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its figures appear here when a run ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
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
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trusted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click or press F2 to edit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::RunText</name>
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
    <message>
        <source>Training</source>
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
    <message>
        <source>loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MAE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training on one batch…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient norm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels trained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels not converged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative residual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Following run %1…</source>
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
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run could not be deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run to Merge With</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The note could not be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Restore Its Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore a run&apos;s settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project now has the settings of run %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Start from Its Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from a run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next run starts from the weights of run %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first %1 are compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue the Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train on for at most so many seconds:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the run…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run could not be reused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete these %1 runs?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights, history and log are removed for good.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::SeriesText</name>
    <message>
        <source>training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss of %1, before its weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean squared residual of %1, before its weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>val. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::SliceBar</name>
    <message>
        <source>Value of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slice at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play in time</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::SolutionView</name>
    <message>
        <source>The error needs an exact formula or a reference table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance from the exact formula.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance from the reference table, at its points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Not finite at %n point(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing lies in this slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearest reference points: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>residual of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>along %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::SourceFiles</name>
    <message>
        <source>Arrays</source>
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
        <source>Images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sparse rows</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::SplitView</name>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2 classes, with %3 rows each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows by the value of %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::StatusText</name>
    <message>
        <source>Paused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training run %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training on one batch…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluating…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the run…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validating…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 finished at step %2, after %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 reached its time limit at step %2, after %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 was stopped at step %2, after %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 failed at step %2, after %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 was interrupted, or another program is training it; it had reached step %2, after %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No run yet. Press Train to start one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1, after %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Following run %1, which another program trains…</source>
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
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::SummaryDialog</name>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training changes the parameters. Frozen weights keep their values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network has faults, so shapes and counts may be missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::SweepForm</name>
    <message>
        <source>Width of the hidden layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constant %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting to vary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a setting, or type a part of its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting or constant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list such as 8, 16, 32. Or a range: 1..9 has five values, 1..9:3 has three, and 1e-4..1e-2:3:log is spaced by ratio.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not vary this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seconds are a number above 0, or empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs: %1. They take at most %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend the project&apos;s faults first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the values to try, or raise the seeds.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::SweepPlot</name>
    <message>
        <source>seed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::SweepsPage</name>
    <message>
        <source>Figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training. Runs ended: %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs ended: %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed: %1. Point at one to see why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seeds: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a run above for other settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All its runs are removed for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sweep could not be deleted.</source>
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
    <message>
        <source>The step could not be taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step is for networks on data, which train batch by batch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runs could not be merged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sweep could not go on.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::TrainingInspector</name>
    <message>
        <source>Training settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>automatic: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ansatz::gui::TrainingPage</name>
    <message>
        <source>Choices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bars are off: their refresh rate is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress bars appear here.</source>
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
        <source>Final factor</source>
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
        <source>Factor</source>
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
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maximum</source>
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
        <source>Parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sampling</source>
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
        <source>Time</source>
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
        <source>Constants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknowns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Domains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference file</source>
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
        <source>Training</source>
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
        <source>Least improvement</source>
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
        <source>Focus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the new points that is drawn in proportion to the residual. Raise it for shocks and thin layers; 0 draws as the sampler does.</source>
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
        <source>Schedule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sanity check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refresh rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep finished bars</source>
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
        <source>Batch size</source>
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
        <source>Stages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controllers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logging interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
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
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the problem&apos;s coordinates. Use several to treat space and time apart.</source>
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
        <source>Activation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bias</source>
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
        <source>Offset</source>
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
        <source>Multiply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Concatenate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sizes</source>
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
    <message>
        <source>--output would overwrite %1; choose another file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--unknown takes a name and a number, as k=0.5, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--formula takes a field and its formula, as u=sin(x), not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no formula to check; give one with --formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the formulas fail %1 of the %2 conditions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no condition could be checked; give what is missing with --formula or --unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the run failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write the output: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights (safetensors)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights (NumPy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C++ header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is not enough memory to pack the archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an integral cannot hold another; add an unknown for the inner one, and a condition that defines it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an integral is one number, so only constants and unknowns may stand outside it; move the rest inside, or add an unknown that equals the integral</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the equation must be linear in its integrals; write integral(u^2) = 4 for sqrt(integral(u^2)) = 2, and multiply a quotient out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not defined yet; a definition may use only those before it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; reads a field or an unknown, which this formula may not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; belongs in the test of an if(), as in if(x &lt; 0.5, a, b)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a test compares with &lt;, &lt;=, &gt; or &gt;=, as in if(x &lt; 0.5, 1, 10)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>opposite() reads fields, not coordinates of space or the normal; move them outside, as in nx*opposite(u_x)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>opposite() cannot hold an integral or another opposite()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1() is taken over a domain, so only a condition may hold it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an integral is one number and has no derivative; differentiate inside it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>definitions and derivatives expand into more than %1 operations; simplify the expression, or add fields for its parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The centre of one end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The centre of the other end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance from the axis to the side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A round rod with flat ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cylinder needs three coordinates, but there are %1; use a box or ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the two ends are in the same place; move one along the axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Semi-axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half its extent along each coordinate, before it is turned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ellipse or an ellipsoid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only an ellipse in a plane can be turned, by a finite angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only points on the boundary of a shape have an opposite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a polygon takes vertices or a file, not both; clear one of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>space, time and parameters may be %1 inputs in all, but there are %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One corner more than there are coordinates, in any order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simplex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A segment, a triangle or a tetrahedron.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a simplex in these coordinates has %1 vertices, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the vertices enclose nothing, since they share a point, a line or a plane; move one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>STL solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A solid from a CAD program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an STL solid needs three coordinates, but there are %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no file; choose an STL file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is no STL file, or it is cut short; export it again as binary or ASCII STL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a mesh may have %1 triangles, but this has %2; coarsen it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a vertex is not finite; export the mesh again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mesh is not closed: the edge from (%1, %2, %3) to (%4, %5, %6) belongs to %7 of its triangles, not to 2; make it watertight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a vertex is beyond the limit of %1; choose a smaller scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mesh encloses nothing; export a solid body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a vertex is two finite numbers; mend the row, or start it with # to skip it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the columns are %1; name two of them %2 and %3, or keep only two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the columns &quot;%1&quot; and &quot;%2&quot; could both be &quot;%3&quot;; rename one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the row has %1 cells, but line %2 names %3 columns; give each column one name and one cell, and use decimal points between commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the comma in &quot;%1&quot; may mark decimals or thousands; save the numbers with decimal points and no grouping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are no rows of numbers; a table has a row of names and then numbers, separated by commas, semicolons, tabs or spaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the columns have no names; add a first row such as &quot;x,y,u&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more than %1 columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; could be &quot;%2&quot; or &quot;%3&quot;; give each its own column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cell in column &quot;%1&quot; is empty; fill it or remove the row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; in column &quot;%2&quot; is not a finite number; write one such as -1234.5, with no grouping, or remove the row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; on line %2 has a comma and &quot;%3&quot; on line %4 has a point; use one decimal mark throughout, and no grouping of thousands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a table cannot come from a pipe; save it as a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two nodes would call their weights &quot;%1&quot;; rename one of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a formula node takes and gives at most %1 features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straight through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backward graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>derived</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow loops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dense layers, one after another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dense layers, each with a trainable slope in its activation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Residual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dense layer, then that many blocks of two layers with a skip connection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modified MLP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers that each blend two encodings of the input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PirateNet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fourier features, then that many blocks of three layers, which start as the identity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SIREN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sine layers of high frequency, for solutions with fine detail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>listed points and tables have no length or area; use mean()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the integral is taken over %1 too, not for each %1; hold %1 in the domain if it is meant for one value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only an equation without integrals on an interior can have a gradient weight; set it to 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a gradient weight differentiates the equation once more, but %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a name; begin with a letter, and go on with letters, digits and underscores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already the name of %2; choose another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a coordinate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a parameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a constant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a definition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the maximum %1 must be above the minimum %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the start %1 lies outside the bounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its value is not a finite number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no field &quot;%1&quot;; the fields are %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name at least one coordinate; a single number to be found is an unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are %1, but the limit is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>choose the file that holds the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a domain of this kind does not use it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a problem without space has no boundary and no parts; for the initial state, take the interior at the first time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only an interior can leave a part out, as &quot;%1&quot; does; list the parts that this domain covers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shape has no part &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds no point; an interface is where the surface of a part runs inside the shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds no point; check that its parts and held coordinates lie in the shape and in the span of time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds no point; list at least one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>point %1 has %2 numbers, but needs %3 (%4)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no column of the table is used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of its %2 points have %3 outside %4 to %5; check the units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a condition uses it, so give it a sampler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; sampled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; not sampled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (domains: %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above 0, the derivatives of its residual are trained to vanish too, with this weight relative to the condition&apos;s. It can help where points are few.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Periodic in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depends on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a field that varies with only some inputs, their names: x for an unknown conductivity k(x) in a problem with time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>condition &quot;%1&quot; is NaN (not a number) at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>condition &quot;%1&quot; has no finite derivative at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>condition &quot;%1&quot; grew to %3 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the checkpoint is of another network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a shape needs coordinates of space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no shape; add a box, a ball or a polygon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give it a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name is used twice; choose another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no domain yet; add one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no domain &quot;%1&quot;; the domains are %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no condition; add the equation to solve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every weight is 0, so there is nothing to train on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no condition uses it, so training cannot find it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no column &quot;%1&quot;; the columns are %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the table has columns for several values of %1, which nothing reads; let %1 be a coordinate or a parameter, or export one value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the table has no rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no column &quot;%1&quot; at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the reference&apos;s columns name &quot;%1&quot;, which is neither a coordinate nor a field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no column is named after a field (%1); the columns are %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differential equations, and the conditions that fix their solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the problem is periodic in %1, but the network&apos;s %2 is not; let %1 reach it only through a periodic node, whose period is %3 before any scaling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it uses an unknown, which the network cannot read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must give one field by a formula, as u = sin(x) does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a derivative can be exact only across a face of a box, or at one time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its field would be exact in more than %1 places</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a network cannot compute %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the kink of %1 would run through the whole solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its formula is not finite all over the problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its formula or its place does not repeat smoothly in %1, so the solution would not be periodic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it would make %1 depend on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a derivative can be exact only where the field&apos;s value and its lower derivatives are exact too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the formulas of its field&apos;s exact conditions are not finite on it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it disagrees with another exact condition where the two meet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the problem has no unknown &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>formula of &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the problem says that %1 does not depend on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1_%2 periodic in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 periodic in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot be written: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with %1 parameters and %2 residuals it needs %3 GB, and the limit is %4 GB; choose a smaller network, fewer points or another optimiser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of its faces lies in a plane or sphere that meets the shape elsewhere too; only straight edges in two dimensions can be exact in part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of its faces is neither flat nor part of a ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more than %1 faces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the gap behind one of its edges is too narrow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its domain must be faces of the boundary at all times, or the whole interior with one coordinate held, such as t = 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the error of &quot;%1&quot; is not known; give it an exact formula or a reference table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has changed since the run began; start a new run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not empty; resume the run that it holds, or choose another folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder cannot be made: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a run folder: it has no %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has changed since the run began, and a resumed run may change only its budgets; undo the change, or start a new run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there was no time for all metrics; test the run to get them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 steps in %2 s: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not trust this result: on points that it never trained on, the residual of &quot;%1&quot; is %2 of its terms. Train for longer, or check that the conditions agree with each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not trust this result: there is no boundary condition, initial condition or measurement, so it is one solution of many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On points that it never trained on, the equations hold to %1 of their terms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>converged: the loss on fresh points no longer falls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>epoch %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>epoch %1: all times are learnt, and the steepness rises to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it orders the points by time, but the problem has none; remove it, or give the problem a time span</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; weighs the points already; keep one of the two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its new points have no weights for an epoch; list it before &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>training on %1 of %2 windows of time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the checkpoint is in stage %1, but the project has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stopped on request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its budget is used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stage %1 (%2) ended after %3 steps: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no run to resume in %1; name one with --out, or leave out --resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used; write the words and, or, and abs() for a magnitude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reads the opposite side of the shape, which only a boundary domain has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>write if(test, value, other value), as in if(x &lt; 0.5, 1, 10)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the formula would be longer than %1 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the clipboard holds no nodes; copy some first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; already names a coordinate, a constant or another feature; choose another name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a network cannot compute %1; write the formula without it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a formula has the values of its input, but not their derivatives; put those in a condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adaptive activation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the random weights that training starts from. Raise it in the first layer for a solution with fine detail; 0 starts the layer at zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bias spread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Omega</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The factor inside the sine. In the first layer it sets the range of frequencies: lower it for a smooth solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SIREN layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sin(omega (W x + b)), with first weights that keep deep stacks trainable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Residual block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its input plus two dense layers of the same width. It keeps deep networks trainable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dense layers whose outputs z each blend two encodings of the input: (1 - z) u + z v.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gated blocks as wide as its input, which start as the identity and deepen as they train. Put Fourier features before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Periods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Harmonics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many multiples k of the lowest frequency are given. Raise it for a solution with fine detail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Periodic features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces each feature x by the sine and cosine of 2π k x / period, which makes all that follows exactly periodic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computes formulas of its input, the coordinates and the problem&apos;s constants. Put it last to build what you know of the solution into the network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First damping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levenberg-Marquardt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damped Gauss-Newton steps on all points at once. The most accurate for up to a few thousand parameters. Use it in float64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self-scaled BFGS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BFGS with the whole inverse Hessian, scaled at every step. It gains far more digits than L-BFGS, for up to about ten thousand parameters. Use it in float64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self-scaled Broyden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Like self-scaled BFGS, but it chooses each update from Broyden&apos;s family. Usually the better of the two, at the same cost. Use it in float64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SOAP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adam along the principal directions of each layer&apos;s gradients. It gains more digits than Adam, takes batches, and suits networks that are too large for the second-order methods.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it depends on no field or unknown, so training cannot affect it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it depends on no field or unknown; if a column has the name of a field, give it another name under the domain&apos;s columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no coordinate and no time; add one of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no field; name the function to solve for, as u</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the end %1 must come after the start %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no column &quot;%1&quot; for %2; the columns are %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is declared already; call the column %1_data, and write %1 = %1_data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>parameter &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>definition &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inputs of the field &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a checkpoint of format %1, which this Ansatz reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot be exact: %1; turn Exact off to train it instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not sampled; give it a sampler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the run has no points in this share; give a file of points instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the run has no points in this share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>training on the first %1% of the time span</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the measurements look noisy, so their weight is lowered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stalled far from a solution; starting again from other weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>going on with the best of %1 attempts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grown to %1 parameters and %2 training points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First horizon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Growing domains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most residuals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adaptation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws new points where the residual is high, adds points and units when they run short, and ends the run when nothing more can be gained. It suits Levenberg-Marquardt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Residual-based attention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies each point&apos;s residual by a running sum of its relative size, so that training attends to the places that stay wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self-adaptive weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trains a weight for each point to raise the loss, while the network trains to lower it. Weights grow fastest where the residual is largest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First steepness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A window&apos;s weight is exp(-steepness × the loss of all earlier windows). Lower it if the later times never start to train.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last steepness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Causal weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives a time weight only once the earlier times are learnt. Use it when the solution is right at the start and wrong later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage %1, epoch %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resampling (RAD)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refinement (RAR)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the training points, and adds more where the residual is largest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retain and resample (R3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the training points whose residual is above the mean, and draws the others anew. Points gather where the network fails, and leave when it has learnt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marching through time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trains on the first window of time, and adds the next with each draw. Use it when the solution fades to zero after a correct start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the time limit is reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NTK weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divides each condition&apos;s weight by the mean diagonal of its neural tangent kernel. All then learn at a like pace, whatever their units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weighs the conditions so that their gradients are equally long, and none drowns the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--weights would overwrite %1; choose another file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no array &quot;%1&quot;; the keys are %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no array yet; add one, and choose its file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the array has no file yet; choose one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two arrays are called &quot;%1&quot;; rename one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no test samples; give every array a test file or test key, or none of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the classes must all differ, and be at most %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more than the limit of %2 classes; if its numbers are amounts, set &quot;categorical&quot; to false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>samples of shape %1 are taken for %2 channels; if the channels are last, move that axis to the front, or save the array as bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>classes need one number for each sample, but a sample has %1; save their positions, or set &quot;categorical&quot; to false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the class is %1, but &quot;classes&quot; names those from 0 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>samples with a category that the model has not seen, taken for none: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its samples have the shape %1, but those of &quot;%2&quot; have %3; the first axis must count the samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has %1 samples, but &quot;%2&quot; has %3; all arrays must have as many, along their first axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no file for &quot;%1&quot;; give an npz file with an array for each variable, or a file for each in order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are %1 files, but only %2 variables; give one for each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every sample of the target &quot;%1&quot; is &quot;%2&quot;; there must be two classes or more to tell apart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no target &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 classes, but there are only %3 training rows; give training a larger share, or bring more samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>classes of &quot;%1&quot; without a training row, which cannot be learnt: %2, such as &quot;%3&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no file of samples is given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column or array.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shape of one sample, channels first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The names of its classes, if it has any.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is subtracted before the model sees it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it is then divided by.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number that stands in for an empty cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variables that the model reads, in order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Targets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variables that it predicts, in order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds more than %1 million files, or folders more than %2 deep; choose the folder of the images alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot read the folder: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>images skipped for their format: %1, such as %2; save them as PNG or JPEG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder has no PNG, JPEG, BMP, GIF, TGA or PNM images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the images have no classes; put them in a folder for each class, or set &quot;reconstruct&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>images skipped because they are in no folder of a class: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give a height and a width from 1 to %1, or one number for both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name of the folder &quot;%1&quot; is not UTF-8; rename it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more than the limit of %1 classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are no images yet; choose their folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder has no images; for a table or an array, choose its file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is one image; choose the folder that holds a folder for each class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the numbers of &quot;%1&quot; are too large to square; give them in a larger unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the same in every training row, and so of no use: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, but a cross-entropy needs classes, or targets from 0 to 1; make it a category, or choose another loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standardise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stratify</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Losses by target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean squared error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean absolute error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Huber</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Binary cross-entropy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Categorical cross-entropy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refuse the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip the row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill the cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delta</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label smoothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of a cross-entropy&apos;s target that is spread over all classes. About 0.1 keeps a model from growing too sure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the model and the results call it. If it is empty, it is the key, or else the name of the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An npy, npz or IDX file. It may be gzipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The array&apos;s name in an npz file that has several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file of its test samples, if they are kept apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Categorical</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cell in column &quot;%1&quot; is empty; fill it, remove the row, or let &quot;empty_cells&quot; skip or fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every row has an empty cell, as this one in column &quot;%1&quot;, so none is left; fill the cells, or ignore their column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rows skipped for an empty cell: %1 of %2, the first here in column &quot;%3&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty cells filled with the training mean, or with no category: %1, the first here in column &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these numbers are left out, because the names are taken from line %1; if they are samples, keep one table in the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this row is taken for units, and left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column &quot;%1&quot; has more than the limit of %2 classes; list it under &quot;ignore&quot;, or join its rare classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not UTF-8 text; save the table as &quot;CSV UTF-8&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this row holds the totals or means of the rows above it; remove it, or move it up if it is a sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cells in column &quot;%1&quot; with a category that the model has not seen, taken for none: %2, the first here (&quot;%3&quot;)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no column is left to predict from; list the inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column &quot;%1&quot; has no values; fill it, or list it under &quot;ignore&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; in column &quot;%2&quot; is not a finite number; write one such as -1234.5, with no grouping or unit, or list the column under &quot;categories&quot; or &quot;ignore&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column &quot;%1&quot; has too many different texts to be classes, such as &quot;%2&quot;; list it under &quot;ignore&quot;, or under &quot;categories&quot; if it has at most %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column %1 has no name, and is left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the input &quot;%1&quot; only counts the rows; list it under &quot;ignore&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; in column &quot;%2&quot; and &quot;%3&quot; (%4) count as two classes; if they are one, spell them alike</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column &quot;%1&quot; has %2 classes, but may have from 1 to %3; list it under &quot;ignore&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no table yet; choose its file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no target yet; choose the column to predict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its input number %1 is a constant, and must depend on the model&apos;s inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its input has been transposed, which no node does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has %1 operators, and the limit is %2; import a smaller model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tensor &quot;%1&quot; is sparse; save the model with dense tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is damaged, cut short or not an ONNX model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tensor &quot;%1&quot; is external data, in another file; save the model as one file, as torch.onnx.export does with external_data=False</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more than %1 weights, which is the limit; import a smaller model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tensor &quot;%1&quot; has the type %2; save the model in float32 or float64</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tensor &quot;%1&quot; holds a NaN; export a model whose training has not diverged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the input &quot;%1&quot; has no fixed shape after the batch; export the model with the batch as its first axis, and no other dynamic one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more than %1 numbers in one value, which is the limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its inputs and attributes do not fit one another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its input number %1 is computed, and must be a constant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it does not keep the samples of a batch apart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has steps other than 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cuts the batch, or more than one axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its constant does not fit the shape of one sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no node stands for this operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no node stands for it with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only its first output can be used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it computes a constant in a way that the import does not know</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it works along one axis, and the node over all of a sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its input has neither one nor two axes after the channels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its pads or its ceil_mode lead the window beyond the input, and pooling nodes do not pad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not the mean of each whole channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not the dot product of two values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it does more than repeat each value a whole number of times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has several numbers where a node takes one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it casts to another type than float32 or float64</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its constant gives numbers that are not finite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its inputs differ in shape, and not by a number for each sample or for each channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it works along the axis %1, and nodes only along the first after the batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it does more than move the channels between the first axis and the last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only a convolution can pad its input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is far larger than a network can be; import a smaller model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 &quot;%3&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 &quot;%3&quot; and %4 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; export the model without it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs more than %1 nodes or %2 edges, which are the limits; import a smaller model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, as the node &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be written: %2. Save the project in another folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not the folder of a trained run; choose one such as NAME.runs/001</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no trained run yet; open it and press Train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node has changed meanwhile; choose its model again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the samples take more than the limit of %1 GB; use fewer or smaller ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no memory for %1 MB of samples; use fewer or smaller ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the archive holds no npy arrays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the array&apos;s header is damaged; save or fetch the file again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the elements are of type &quot;%1&quot;, and not plain numbers; save them as floats or integers, as with astype(&quot;float32&quot;)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not an npy, npz or IDX file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the header announces the shape [%1], which is more than the file holds; save or fetch the file again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>most rows are far shorter than the %1 names on line %2; give each column a cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are no rows below the names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the point in &quot;%1&quot; may mark decimals or thousands; save the numbers with no grouping, or separate the cells by commas if it marks decimals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image has %1 by %2 pixels, but may have from one pixel to %3 million; replace or remove it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image is cut short, or has 16 bits; save it as PNG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is a zero byte, so this is not text, but perhaps a workbook; save it as &quot;CSV UTF-8&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty; a table has a row of names and then its rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaky ReLU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each feature x if it is positive, else 0.01 x, so that no unit stops learning. Like ReLU, it does not suit equations of second or higher order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ELU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each feature x if it is positive, else exp(x) - 1. Its second derivative jumps at 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ELU scaled to keep a mean of 0 and a variance of 1 from layer to layer. Start its layers with the LeCun normal initialiser.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the maximum %1 is below the minimum %2; raise it, or lower the minimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the order %1 gives no norm; use 1 or more, or 0 for the largest magnitude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the noise has no size yet; give its magnitude, or its precision and its leakage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no magnitude gives a leakage of %1 at a precision of %2; raise the precision, or give the magnitude instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no precision gives a leakage of %1 at a magnitude of %2; lower the leakage, or leave it out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a magnitude of %1 at a precision of %2 gives a leakage of %3, not %4; leave one of the three out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this rule needs a node with one output; put it on the nodes after this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this rule works feature by feature, but the input is %1 and the output %2; choose exact or stop, or draw the backward graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 outputs of &quot;%2&quot; are in use, but %3 edges lead here; connect one gradient for each, in order, and sum others with an add node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is given a gradient of %1, but the output of &quot;%2&quot; is %3; lead the gradient through the adjoints in between, or through a dense node with units = %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the forward graph has no node &quot;%1&quot;; name one, remove this node, or generate the backward graph anew</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an output node; name one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no input, and so no adjoint; remove this node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads to no output, so it has no gradient; connect it, or remove this node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no gradient reaches %1, so training will not change them; lead one here, or freeze the node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>here the network passes the limit of %1 operations; use fewer nodes or rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it shares the weights &quot;%1&quot;, which are %2, but its input needs %3; give both uses inputs of one shape, or weights of their own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, as %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, until %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>equations need exact gradients, so a backward graph is for problems on data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the forward graph has faults; mend them first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Initialiser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the weights that training starts from are drawn. Glorot suits tanh, He suits ReLU, and LeCun suits SELU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L1 penalty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L2 penalty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight transforms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an input; the inputs are %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the problem has no targets yet; choose at least one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a target; the targets are %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its input is %1, but must have %2 values to give %3; change the nodes before it, or add a flatten node and a dense node with units = %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>penalties and weight transforms are for problems on data; remove them from &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>equations need the exact gradient of &quot;%1&quot;; other rules are for problems on data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its input is %1, which does not have %2 steps; give the loop&apos;s delay node one round for each step, or choose another axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with its blocks expanded and its loops unrolled, the model passes the limit of %1 nodes and edges; use fewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model has no blocks; group some nodes into one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no block &quot;%1&quot;; the blocks are %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the block &quot;%1&quot; would contain itself; to repeat nodes, use a loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blocks can lie %1 deep within each other; ungroup one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the block &quot;%1&quot; has %2 input nodes, but %3 edges lead here; connect one node for each, in order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the block &quot;%1&quot; has faults; open it to see them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the nodes before it do not tell its shape; give one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it starts with the shape %1, but is then given %2; set its shape, or make the loop give back the shape that it takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are %1 names for an input of width %2; name each feature or channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the formula is empty; type one, such as g*(1 - y^2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be parted from its loop. Select the whole loop, or leave this node out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; lies between the selected nodes, so the block would feed itself. Select it too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A block needs an edge that leads in and one that leads out. Connect the nodes first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; uses no block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; shares the weights of &quot;%2&quot;, which only blocks can. Give it weights of its own first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a gradient rule, which would be lost. Clear it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it takes channels × length or channels × height × width, but its input is %1; put a reshape node before it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are %1 numbers for an input of %2; give one number, or one for each axis after the channels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it takes channels × length, but its input is %1; use a 2D convolution, or put a reshape node before it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it takes channels × height × width, but its input is %1; put a reshape node before it, or use a 1D convolution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a window of %1 does not fit its input of %2 with a padding of %3; make it smaller, or pad more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>without a padding the output is always stride times as long as the input; give a padding, or set this to 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is %1, but must be less than the stride, %2; lower it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a padding of %1 crops away all that comes of its input of %2; lower it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a window of %1 does not fit its input of %2; make it smaller, or remove this node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stride</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Padding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output padding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glorot normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glorot uniform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>He normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>He uniform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LeCun normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LeCun uniform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no output node gives the target &quot;%1&quot;; list it here, or add an output node for it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; already gives the target &quot;%2&quot;; list each target in one output node only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>equations need exact gradients, so a backward graph is for problems on data; remove it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the network has no weights to train; unfreeze a node, or add a dense node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are %1 numbers for an input of %2; give one number, one for each channel, or one for each value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its inputs are %1 and %2; give them the same shape, or make one of them 1 wide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it takes two inputs, but has %1; remove the other edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its inputs are %1 and %2 wide; make them equally wide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sizes add up to %1, but the input is %3, and is cut along its first axis; make them add up to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shape has %1 axes; give from 1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each axis needs a length of 1 or more, and only one may be -1 for whatever is left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its input is %1, and these %2 numbers do not fill %3; give lengths whose product is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it would need more than a billion numbers in one value or weight; make it or its input smaller</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it takes a flat value, but its input is %1; put a flatten node before it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its inputs are %1 and %2, and may differ in the first axis only; make the other axes agree, or put a flatten node after each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the network&apos;s %2 tensors start from this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; it has another shape for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; it lacks %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; no node takes its %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a run&apos;s checkpoint, which does not describe the network; export the model as safetensors, and use that file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds weights, but does not describe their network; export the model from Ansatz as safetensors, and use that file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a newer Ansatz has exported it; update this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the description of its network is damaged at &quot;%1&quot;; export the model again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tensor &quot;%1&quot; is missing, or has not the shape that its node needs; export the model again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is ignored; set the gradient to formula, or clear it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it leads to no adjoint node, so it has no effect; connect it or remove it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it lies on a cycle that passes no delay node; add one, or remove an edge that leads back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it lies on a cycle; remove an edge that leads back, or allow loops and lead it through a delay node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it works only in a loop; allow loops, or remove it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it closes no loop; lead its output back to its input, through the nodes that are to be repeated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it leads into no loop; connect it to a node on a cycle with a delay node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the same loop has %2 rounds; give both the same number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>choose a model that was exported in the safetensors format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that model computes nothing in a node &quot;%1&quot;; its nodes are %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its input is %1 wide, but that model takes %2 values (%3); give it those</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clip norm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A gradient that is longer than this is scaled down to it, and keeps its direction. Try 1 if the loss has sudden spikes, as loops often give.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clip value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rho</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AMSGrad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot be copied into the run: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs the residuals of equations; on data, choose L-BFGS or Adam</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 searches along the true gradient, which noise, rounding, a gradient rule or a backward graph hides; choose Adam or SGD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs the same loss at every evaluation, which dropout prevents; choose Adam or SGD, or remove the dropout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it acts on the points and conditions of equations; remove it from a problem on data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a batch needs %1 GB, and the limit is %2 GB; choose smaller batches, smaller images or a smaller network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>batch normalisation needs two or more samples in a batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only a run on data is evaluated on samples; for equations, name the file as the problem&apos;s reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the training loss is not a finite number; lower the learning rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 training samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 training points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>resuming at step %1: %2 parameters, %3, %4 threads, %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>training: %2 parameters, %3, %4 threads, %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the run has no step left: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the loss is not a finite number at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the gradient is not a finite number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this loss needs classes, but &quot;%1&quot; is read as numbers; mark it as a category, or choose another loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>binary cross-entropy takes &quot;%1&quot; for probabilities; put a sigmoid before its output node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the hinge loss needs scores of either sign for &quot;%1&quot;; remove the sigmoid or softmax before its output node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stopped after one step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, before the first step; check the problem and the model there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, after step %2; the last good weights are kept. Lower the learning rate, or check the problem there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, sample %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shape is %1, but the first axis must count from 1 to 2 billion samples, and no axis may be empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>entry %1 is not a finite number; fill it, or remove the sample (both count from 0)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not among the classes of &quot;%2&quot;, of which the nearest is &quot;%3&quot;; correct it, or remove the sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A CSV or TSV table with a row of names, and then a row for each sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The columns to predict. A column of text has classes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Categories</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows of numbers and text in a CSV or TSV file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrays to predict from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrays in npy, npz or IDX files, with the samples along their first axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as the first image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reconstruct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image files, in a folder for each class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no column &quot;%1&quot; in %2; the nearest name on line %3 is &quot;%4&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its noise or stochastic rounding is random, so an export cannot give the same predictions; export as safetensors, and start a model without it from those weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a C++ header cannot hold convolutions, pooling or upsampling; export the model as ONNX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its pads are neither equal at both ends nor &quot;same&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A block needs a name, and one without a dot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another block is called &quot;%1&quot;; choose a different name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, node &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out of memory; use fewer points, smaller batches or a smaller network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the compressed file is damaged (%1); save or fetch it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, array &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image cannot be read (%1); replace or remove it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>precision %1, stochastic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>precision %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>leakage %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>magnitude %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stochastic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduced precision: rounds each value to evenly spaced levels. By default the gradient passes straight through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps each value within a range, as a device that saturates does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lp normalise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divides a sample, or a whole tensor of weights, by its Lp norm, so that every value is within ±1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Magnitude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leakage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaussian noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds normal noise, such as thermal noise, in training and in evaluation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The standard deviation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laplacian noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds noise with exponential tails, in training and in evaluation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The b of the density exp(-|n| / b) / 2b.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uniform noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds noise that is evenly spread within a bound, in training and in evaluation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bound on either side of 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poisson noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shot noise: counts each value in quanta that arrive by chance, in training and in evaluation. Its leakage is that of a signal of 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of one quantum, such as a photon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a backward graph cannot follow the loop through &quot;%1&quot;; group the loop into a block, whose adjoint covers all its rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stands for a group of nodes, which can be used many times. The group&apos;s input and output nodes are its ports, in their order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id of the node in that model whose output it gives, such as the end of an encoder. Leave it empty for the whole model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trained model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another project&apos;s network, with the weights that it has learnt. Unfreeze it to train them further.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closes a loop: in each round it gives what it was given in the round before. All rounds share their weights, and the nodes after the loop see the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sequence step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the loop that it leads into one step of a sequence in each round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss gradient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts a backward graph with the gradient of the loss at an output node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adjoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes the gradient at a node&apos;s output, gives the gradient at its input, and lets its weights learn. Several gradients that lead to it are added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>parameters: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not trained: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would close a cycle without a delay node: &quot;%1&quot; already leads to &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no node &quot;%1&quot; of the block &quot;%2&quot; here; name one, or leave this empty for weights of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; uses the weights of &quot;%2&quot;; name a node that has its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its weights are those of &quot;%1&quot;; freeze that node instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an equation&apos;s derivatives cannot be carried through &quot;%1&quot; (%2); remove it, or use it in a problem on data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A block needs a name that no other block has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input and output nodes stay outside a block. Select the nodes between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; shares the weights of &quot;%2&quot;. Select both of them, or neither.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>size %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>factor %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conv1D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A convolution: trained filters slide along a sequence of channels × length. A flat value is one channel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conv2D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A convolution: trained filters slide over an image of channels × height × width.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transposed Conv1D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A transposed convolution, which makes a sequence stride times as long, as in a decoder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transposed Conv2D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A transposed convolution, which makes an image stride times as high and wide, as in a decoder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max pooling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest value in each window of each channel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Average pooling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean of each window of each channel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Global average pooling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean of each whole channel, as a flat value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upsample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enlarges a sequence or an image by repeating each value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Softmax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exp(x) of each feature over their sum, which turns scores into probabilities.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum of two or more inputs of one shape, as in a skip connection. An input of width 1 is added to every feature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The product of two or more inputs of one shape, feature by feature. An input of width 1 multiplies every feature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its first input less its second, of the same shape. An input of width 1 applies to every feature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dot product</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One number: the sum of the products of two equally wide inputs. It joins the branch and the trunk of a DeepONet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins two or more inputs side by side, in the order of their edges. Images are joined along their channels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rate %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch norm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch normalisation: standardises each channel or feature over the batch, then scales and shifts it. Evaluation uses the running mean and variance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer norm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer normalisation: standardises each sample over all its values, then scales and shifts each value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the values that become 0. Raise it if the validation loss rises while the training loss falls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In training, sets random values to 0 and scales up the rest, against overfitting. In evaluation it does nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lays an image or a sequence out in one row, channel after channel, as a dense node needs it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reshape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the same numbers, in the same order, another shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it belongs in the backward graph; move it there, or remove it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a backward graph has no output nodes; lead gradients into adjoint nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nesterov</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Initial sum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the sum of squared gradients starts. Raise it for shorter first steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adagrad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scales each weight&apos;s step by all its gradients so far, so steps shrink by themselves. It suits inputs that are seldom active.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RMSprop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divides each weight&apos;s step by the root mean square of its recent gradients.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adadelta</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scales each weight&apos;s step by the ratio of its recent steps to its recent gradients, so the learning rate can stay at 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>input &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>target &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loss of &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>backward node &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>backward edge %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>block &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the samples have changed since the run began; start a new run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a problem on data has no domains to sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is damaged: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a multi-label problem has no network to draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this kind of model has no format &quot;%1&quot;; its formats are %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs the columns label and positive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no label %1; the labels are 0 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the label %1 is listed twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the label %1 has the weight %2; weights lie between 1e-9 and 1e9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no row has a label; a matrix of features belongs under the dense features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no row has a feature; write them as index:value, or name dense features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are %1 features, and the limit is %2; hash them into fewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has %1 columns, but the training rows have %2 features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>log(1 + x)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Square root</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squared hinge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logistic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Huber hinge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elastic net</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise positives by propensity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower negatives by propensity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dual coordinate descent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newton</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean-separating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a row on the wrong side costs. The squared hinge trains fastest, Huber&apos;s forgives wrong labels, and logistic scores are log-odds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weight of the loss against the penalty. Raise it to fit the training rows more closely.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L2 is usually the most accurate. L1 leaves few weights, and the elastic net lies between.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weighting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weighting file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Propensity A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Propensity B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cull below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights of no more than this magnitude are dropped, to keep the model small. Lower it if rows are not normalised.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cull up to a loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most iterations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line for each row: its labels with commas between them, and then index:value pairs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dense features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dense test features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hash features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tf-idf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normalise rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is minimised for each label, and which weights are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the classifiers are found, and for which labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>choose the file of training rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>choose the file with the labels of the dense test features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>choose the table of the labels&apos; weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the weighting file is not used; set this to &quot;file&quot;, or clear the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>choose the model to start from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the earlier model is not used; set this to &quot;model&quot;, or clear the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the dual method needs a hinge loss and the L2 penalty; choose another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the dual method starts from zero; choose another method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is an archive; save the matrix alone, as an npy file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a matrix; it needs two axes, the first of them for the rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the value at [%1, %2] is not a finite number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a matrix of labels may hold only zeros and ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has features of its own; leave out the dense features, or give a file of labels alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has %1 rows, but %2 has %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has %1 weights for each label, but these rows need %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has the feature %1, but the header says that there are %2 features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has the label %1, but the header says that there are %2 labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a label; labels are whole numbers from 0 to %2, with commas between them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a feature; write index:value, with spaces between features and commas between labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no finite value; write a number with a decimal point, and put spaces between features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the feature %1 is given twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the header says that there are %1 labels, and the limit is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the header says that there are %1 rows, but %2 lines follow; correct the header, or remove it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not converged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a multi-label model; choose the file labels.weights of a run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multi-label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sparse rows with any number of labels each, and a linear classifier for every label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no row has a label, so there is nothing to compare with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sparse matrix (SciPy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sparse text (DiSMEC++)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is for networks, and a multi-label problem does not use it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each thread may need %1 GB, and the limit is %2 GB; hash the features into fewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the weights are incomplete from byte %1 on; those labels are trained again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>training %1 labels: %2 rows, %3 features, %4, %5 threads, %6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dual coordinate descent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newton&apos;s method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>label %1 has failed, since its numbers overflowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>label %1 has not converged in %2 iterations, and is kept as it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all %1 labels are trained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 labels are trained; resume the run for the other %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the numbers of every label overflowed; normalise the rows, or lower C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 labels have not converged; normalise the rows, lower C or allow more iterations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only multi-label runs can be merged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it differs from %1 in %2; runs to merge may differ only in their solvers and ranges of labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it belongs to another run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is damaged at byte %1; resume the run to train the lost labels again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 labels are not trained, and have no weights in the export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give one file of rows, or dense features and then their labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only a multi-label run has top labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every run of the sweep failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scales numbers to mean 0 and deviation 1 on the training rows. Predictions stay in your own units. Turn it off only if your numbers are already scaled as the model needs them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives each class the same share of every split. It follows the first target that has classes. Keep it on when some classes are rare; turn it off for a purely random split.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What counts as a miss. Automatic is the squared error for numbers and cross-entropy for classes. Set it if outliers pull the fit, or to smooth labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another loss for some of the targets, under their names. Use it when targets mix numbers and classes, or one matters more than the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads that prepare batches ahead; with 0, each is prepared when it is needed. The result is the same. Raise it if large samples keep training waiting and cores are idle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How a prediction is compared with its target. For numbers use the squared error, or Huber&apos;s or the absolute error if there are outliers; for classes, a cross-entropy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much it counts beside the losses of other targets. Raise it for a target that is fitted worse than the others, or matters more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The error at which Huber&apos;s loss turns from square to linear. With standardised targets it is in standard deviations. Lower it if outliers still pull the fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of its test samples in an npz file. Give it if the file holds both parts, as x_train and x_test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its numbers are codes for classes. Automatic means that they are in a target with one integer for each sample. Turn it off for a target that is a count, and on for an input of codes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The names of the classes 0, 1, 2 and so on. Give them to see names instead of numbers in results and predictions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of each domain&apos;s points that the weights are fitted to. Raise it when data are scarce, and lower the others so that all sum to at most 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share held back to judge the finished model. Raise it if the test figures vary much from seed to seed; lower it to leave more for training.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share held back to watch for overfitting while training runs. Raise it if the validation loss is erratic. Early stopping needs it above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share held back for predictions, which are written as a table. Leave it at 0 unless you want that table; a finished run can predict on any file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a plane, the degrees by which it is turned anticlockwise. Use it to tilt the shape, as for a vane at an angle to the flow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table of the vertices, one in each row, instead of the list. Use it for an outline with many corners, such as an aerofoil.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many points to generate, before they are split for training and tests. Raise it if the validation loss stays far above the training loss; lower it for faster steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What domains call this shape when they pick it or its faces. Name it if it needs a condition of its own, as a hole or an inlet does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A closed mesh of triangles, as binary or ASCII STL. Put bodies that touch into separate files, and join them with a union.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies its coordinates: 0.001 turns millimetres into metres. Change it if the file&apos;s unit of length is not that of your equations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>end the name with .png, .svg or .pdf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the first guess of %1 must be a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another program is writing to it; wait until that has ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether its weights keep the values that they start with. Turn it on to keep loaded weights while the rest trains, and off to fine-tune them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The function applied to each unit. Hidden layers need one; the last layer usually has none. Use a smooth one such as tanh for equations, and ReLU or GELU on data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a trainable constant is added to each unit. Turn it off if your hardware has none, or if a batch normalisation follows with no activation between.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss gains this times the sum of the weights&apos; magnitudes, which drives many of them to 0. For problems on data. Try 1e-5 if few of the inputs matter, and lower it if the fit suffers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss gains this times the sum of the weights&apos; squares, which keeps them small. For problems on data. Try 1e-4 if the validation loss rises while the training loss falls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What analog hardware does to the weights and biases, in order, in every pass. The optimiser updates a clean copy. For problems on data. To train for a chip, add a clamp, then rounding, then noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the node does to the gradient on its way back: differentiate exactly, pass it straight through, stop it, or compute a formula. On data, change it to train through a step that has no slope.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gradient at the input, from the gradient g at the output, the input x and the output y, as in g*(1 - y^2). Write one where the true slope is of no use, as if(abs(x) &lt; 1, g, 0) for a rounding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which output of that node, if it has several: part1, part2 and so on. Set it for an edge from a split, or from a block with several outputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groups of nodes by name, which block nodes use. Make one for a part that repeats, or whose weights are shared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The way of the gradient, as a graph of its own. On data, edit it to add noise to gradients or to reroute them, as in feedback alignment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a cycle may lead through a delay node. Turn it on for a recurrent network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A safetensors file. Each node starts from the weights that have its name and shape there. Give one to go on from an earlier model instead of from random weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many channels it gives. Raise it if even the training loss stays high; lower it for speed. It is usual to double it after each pooling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the window moves at a time: one number, or one for each axis. Use 2 to halve the size in place of pooling or, in a transposed convolution, to double it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much is cropped from both ends of the output: one number, or one for each axis. Leave it empty for an output that is stride times as long as the input. Set it to match a model from elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many zeros are put at both ends: one number, or one for each axis. Leave it empty for &quot;same&quot;, which keeps the input&apos;s length, divided by the stride; 0 is &quot;valid&quot;. Use 0 if zeros at the edges would mislead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lengthens the output at its end, by less than the stride: one number, or one for each axis. It needs a padding. Raise it if a decoder&apos;s output comes out just short of its target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the window moves at a time: one number, or one for each axis. Leave it empty for the size. Set it below the size for windows that overlap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The function applied in each of its layers. Keep it smooth, as tanh is, for equations of second or higher order; on data, try ReLU or GELU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is added to the variance, so that nothing is divided by 0. Change it to match a model from elsewhere, such as 0.001 for Keras, or raise it if nearly constant values turn noisy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the elastic net is L1. Raise it for a smaller model; lower it if accuracy suffers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scales C for each label&apos;s positive and negative rows. Propensities favour rare labels, which are the likeliest to be missing from rows. Choose them if rare labels matter, and judge by PSP@k.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table with the columns label, positive and, if wanted, negative. Labels that it leaves out have the weight 1. Use it, with the weighting set to file, when some labels cost more to miss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exponent of the propensity model, for weighting and for metrics. Published values are 0.5 for Wikipedia and 0.6 for Amazon. Change it to compare with such results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The offset of the propensity model. Published values are 0.4 for Wikipedia and 2.6 for Amazon. Change it together with the exponent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place of the threshold, drops each label&apos;s smallest weights until its loss has risen by this share, such as 0.01. Use it if no one threshold suits all labels; raise it for a smaller model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dual method is fastest on normalised rows, and Newton&apos;s on others. Automatic chooses, and hands slow labels over to Newton&apos;s. Choose one yourself only to compare their speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights that Newton&apos;s method starts from. The dual method starts from zero. Start from an earlier model to save time after a small change, as of C.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file labels.weights of a run on the same features. Give it, with the start set to that model, when you train again after a small change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A label is done when its loss is within this share of the minimum. Raise it for a quick trial; lower it if you need the weights themselves to be accurate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A label that needs more sweeps or steps is kept as it is, with a warning. Raise it if you get that warning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the range of labels to train begins. Runs of several ranges can be merged. Change it to share the labels out among machines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many labels to train, from the first on. Set it for a quick trial, or to train one part of a large model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows to test on, in place of a share of the training file. Give them if your data come already split, as published sets do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An npy matrix with a row for each row of the training file, which then holds only labels. Use it for dense features, such as embeddings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An npy matrix with a row for each row of the test file. Give it if that file holds only labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damps large values, such as counts of words. Signs are kept. Use it if a few large counts drown the other features of their row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folds the features into this many, to save memory and time. Set it if there are millions of features, and raise it if accuracy falls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives more weight to features that few training rows have. Turn it on for raw counts of words, but not for features that are weighted already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scales each row to length 1. Training is then much faster, and usually more accurate. Turn it off only if a row&apos;s length carries meaning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a feature that is 1 in every row. It lets each label find its own threshold, so turn it off only if the rows have such a feature already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each entry of the gradient is cut to this magnitude. Set it if a few huge entries upset training; the clip norm is gentler, since it keeps the direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added to the gradient&apos;s scale before dividing by it. Lower it if progress stalls once the gradients are tiny. In Adadelta, raise it for longer first steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the last step is carried into the next; 0 is plain descent. Lower it if the loss swings up and down; if you raise it, lower the learning rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the running means of squares a step keeps. Raise it if small batches make the steps erratic; lower it if the loss has sudden spikes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the running mean of the gradient a step keeps. Raise it to smooth the noise of small batches; lower it if the loss swings up and down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a step is scaled by the largest mean square so far, and not by the latest. Steps then stay small after rare, large gradients. Try it if the loss keeps leaping up late in training.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rate rises linearly to its full value over this many steps. Try 100 if the loss leaps or becomes NaN in the first steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rate at the stage&apos;s end, as a fraction of the first. Lower it if the loss is still noisy at the end; raise it if progress stops long before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The steps between two drops. Choose it so that the stage has a few drops; raise it if the rate falls before the loss levels off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each drop multiplies the rate by. Lower it if the loss stays noisy after a drop; raise it if progress stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vector, component %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing of the shape lies in this slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the problem ends. If a long span with many oscillations is not learnt, try a shorter one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The least value to cover. Include all that you will ask for, since the model cannot be trusted outside the range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The greatest value to cover. A narrower range is learnt sooner and more accurately.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It never goes below this. Set it to rule out values that make no sense, such as a negative viscosity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It never goes above this. Set it if the value runs away; one that ends on a bound is not fixed by the data, or started far off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where its points come from. Choose the interior for an equation or an initial state, the boundary for its conditions, an interface between materials, and a table for measurements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The primitives or faces that it covers, such as hole1 or square.y_max. With none it covers all. In an interior, -name leaves a primitive out. Name some where conditions differ from part to part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coordinates held at one value: t = 0 makes it the initial state. Use it too for a final state, or for a cut such as x = 0.5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listed points, each with its coordinates in order, then time, then parameters. They are always trained on. Use them for a condition at single places, such as the level of a pressure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table with a column for each coordinate. Its other columns are symbols in the conditions on this domain. Use it to fit measurements, as in u = measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header of the column that holds a coordinate or a symbol, where the two are spelled differently. Set it if the table says Time (s) where the equations say t.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How its points are generated. A domain in use must have one. Start with automatic; choose Sobol to set the count yourself, or Chebyshev for boundary layers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left = right, as in u_t + u*u_x = nu*u_xx. If you know a solution, test it with Check a formula before you train.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds an initial or Dirichlet condition into the network, so that it holds without being trained. Try it if that condition is met poorly and its formula is smooth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elasticity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body in which the equations hold. Start from a box or a ball, and subtract shapes to make holes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The span of time, if the solution changes with it. Leave it out for a steady problem.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coordinates in which the solution repeats, over the bounds of the shape or the span of time. List one in place of writing periodic boundary conditions for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coefficients that are further inputs of the network, so that one model covers a range of each. Add one instead of training again for each value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The names of the functions to solve for. Add one for each further quantity, unknown function or material.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Named numbers. Each may be a formula of those before it, as 0.01/pi. Name a number that several conditions share, or that you expect to change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coefficients that are found along with the solution. Add one to infer a value from measurements, or to find an eigenvalue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Named expressions for use in conditions, as flux = -k*u_x. Each may use those before it. Define one where conditions repeat the same terms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Named sets of points: the interior, boundary parts, measurements. Add one for each place that has conditions of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The equations, each on a domain. A solution is usually fixed only once its boundary and initial conditions are here too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A formula for a field, to measure the error. Training never sees it. Give it when you know the solution, as in a test case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table of coordinates and fields, to measure the error. Training never sees it. Give it to compare with another solver&apos;s result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Physics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decides which boundary conditions are offered for a clicked edge, and nothing else. Set it if the problem is of one of these families.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header of the column that holds a coordinate or a field, where the two are spelled differently. Set it if the table says Time (s) where the equations say t.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network, as nodes and the edges between them. Start with the automatic one, and edit it if it fits poorly or you need a particular design.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the network is trained. Try the automatic settings first; if the loss is still falling at the end, raise the time limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 › %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a sweep&apos;s plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sweep: run %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>run %1 of the sweep failed: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model has no hidden dense layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such setting or constant; the nearest is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seeds are not varied as a setting; give their number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sweep would have %1 runs, and the limit is %2; vary less, or draw at random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is nothing to sweep; vary a setting, or repeat seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>choose a setting to vary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is varied twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no range; write it as 1..9, 1..9:3 or 1e-4..1e-2:3:log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a logarithmic range must lie above 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is listed twice; between numbers with decimal commas, put semicolons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give it values, as 8, 16, 32 or 1e-4..1e-2:3:log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The epochs between two updates of the weights. Each costs a forward pass, so raise it if they slow training down; the weights then change more slowly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many validations in a row may bring no improvement. Raise it if a noisy validation loss ends the run too soon; lower it to save time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fraction by which the loss must fall below its best to count. Try 0.01 if tiny gains keep a run going.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The epochs between two draws. The default suits Adam in full batch; with Levenberg-Marquardt use 3 to 10. Raise it if the loss has no time to recover between draws.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The method that moves the weights. Use Adam on data. For equations follow it with Levenberg-Marquardt, or with self-scaled Broyden or SOAP if the network is too large for that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the learning rate changes during the stage. Choose cosine if the loss levels off but stays noisy. Second-order optimisers use none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stage ends after this many passes over the training points. Raise it if the validation loss is still falling at the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stage ends after this many updates. In full batch a step is an epoch. Use it in place of epochs to keep the count of updates when the batch size changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stage ends after this long. The result then depends on the machine&apos;s speed. Use it to compare optimisers in equal time; use steps for a run that repeats exactly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The interval between validations; 0 turns them off. Automatic is every 100 in full batch or in steps, and otherwise every epoch. Raise it if validating slows the run down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the interval counts. With steps, validation may fall in mid-epoch. Choose steps if epochs are so long that you want news sooner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tries two validation batches before the first step, so that a fault shows at once. Turn it off only if the start takes too long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The batches between two updates of a bar; 0 turns the bars off. Raise it if the bars change too fast to read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves each finished epoch&apos;s bar in view. Turn it on to compare the epochs&apos; losses and times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the samples, or each domain&apos;s points, are shared out. Listed points always train. Give training more when data are scarce.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The points of one step, over all domains; second-order optimisers take all. Lower it for cheaper steps; raise it if the loss is noisy. Automatic stages choose it on data; for equations they are most accurate without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deals the points into batches in a new order every epoch. Turn it off only to get the same batches each time, as when you look for a fault.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run in order. Each ends with the first of its budgets to run out. Write your own to choose the optimiser or its learning rate; the automatic controllers then no longer run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules that act during training, such as early stopping. With stages of your own, only those listed here run. Add resampling if equations overfit their points, or NTK weights if one condition is ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the loss is measured on the validation points. Validate more often to catch the best weights, and less often to save time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The steps between two rows of the history. Automatic is 50, and every epoch in full batch. Lower it to see more detail in the curves; raise it to keep a long run&apos;s history small.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seconds after which the run ends, saved and tested. Automatic stages plan for it, or for 60 seconds if there is none. Raise it if the loss is still falling at the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decides the first weights, the points, the splits and the shuffling. Change it to see how much of a result is chance; keep it to compare settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which checkpoint is tested, used and exported: the last, or the one with the lowest validation loss. Choose the best if the model overfits. Automatic is the best for automatic stages on data, and otherwise the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no sweep to resume in %1; name one with --out, or leave out --resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--vary takes a key and its values, as width=8,16, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table with the same columns, to test on in place of a share of the first. Give one if your data come already split, or to test on later measurements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The columns to predict from. If none is listed, all others are inputs. List them when only a few of many columns matter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns to leave out, such as names and serial numbers. Add any that give the target away, or will not be known when you predict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns whose numbers are codes for classes, and not amounts. List one whose order means nothing, such as a postcode or a digit to recognise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What becomes of a row with an empty input. An empty target is never filled. Skip such rows if a mean would mislead; refuse them if the table should be complete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrays to predict. One may also be an input. Give the same array as both for an autoencoder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds a folder of images for each class. The folders&apos; names become the names of the classes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder of the same kind, to test on in place of a share of the first. Give one if your images come already split.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The height and width that all images are resized to. If it is empty, they get those of the first image. Lower it to train faster; raise it if fine detail tells the classes apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red, green and blue channels, or else one of grey. Turn it off to save memory when colour says nothing of the class, and on if only the first image is grey.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target is the image itself, as for an autoencoder. Turn it on to learn to compress images instead of classifying them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shapes that it combines. Order matters only in a difference: put the body first, and then the holes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The levels are 1 / precision apart. Match it to your hardware: b bits between 0 and 1 need 2^b - 1, so 15 for 4 bits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a value goes to one of its two neighbouring levels by chance, so that it is right on average. Otherwise it goes to the nearest. Turn it on if values smaller than half a level must not be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower values become this one. Set it to the least that your device can hold, such as 0 for an intensity of light.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Higher values become this one. Set it to the level at which your device saturates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The p of the norm: 1 for the sum of the magnitudes, 2 for the length, and 0 for the largest magnitude. Use 0 before rounding weights, so that they fill the range of levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Give it, or else the precision and the leakage. Match it to your device, or set 0 to compare with no noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The levels that the leakage refers to are 1 / precision apart. The noise itself does not round. Give it with the leakage, and match it to the rounding before the noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chance that the noise carries a value to another level. Give it with the precision if you know your device&apos;s error rate; raise it to train for a noisier one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of one of the model&apos;s blocks. To make a block, select nodes and press Ctrl+G.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id of another node of this block, whose weights it shares. Set it to treat two inputs alike, as in a Siamese network; leave it empty for weights of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A model that was exported as safetensors. Connect this node straight to input nodes, so that the model gets its inputs in the units that it knows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it gives in the first round, in every feature. Leave it at 0 for a recurrent state or a sum; use 1 for a running product.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many times the loop runs. With a step node, make it the number of steps in the sequence; otherwise raise it for more depth with the same weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shape of the value that it holds. Leave it empty to have it taken from the nodes before it, and give it only if they do not tell it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The axis of its input that counts the steps, from 1. Automatic takes the first that is as long as the loop has rounds, and cuts a flat input into equal parts. Set it if two axes have that length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id of an output node. With several outputs, add one of these nodes for each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id of a node of the forward graph. Every node whose weights should learn needs an adjoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of the window: one number, or its height and width. Raise it to take in wider patterns; 3 is usual for a convolution, and 2 for pooling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often each value is repeated: one number, or one for each axis. In a decoder, match it to the pooling or the stride that it undoes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coordinates that it gives, in order. Leave it empty for all of them. Name some to give them a branch of their own, as for space and time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fields that it takes, in order. Leave it empty for all of them. Name some to give them a branch of their own, when the fields differ much in kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width of its output. In a hidden layer, raise it if even the training loss stays high, and lower it for speed. The last layer needs a unit for each field, number or class to predict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a trainable slope, which starts at 1, multiplies what the activation is given. Try it if a solution with steep fronts is learnt slowly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The standard deviation of the biases that training starts from. In the first layer it spreads the units over the domain. Try 1 there if the solution has detail away from the centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width of its output. Raise it if the solution has more detail than the network can fit; lower it for faster steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether it reads the coordinates. Its weights then start within 1/n for n inputs, and otherwise within sqrt(6/n)/omega. Turn it on for the first SIREN layer alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width of each layer. Raise it if even the training loss stays high; lower it for faster steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many layers follow the two encodings. Add some if more width no longer lowers the loss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many blocks of three layers it has. Add some if the loss levels off too high; each costs time, but starts as the identity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many frequencies are drawn. Each gives a sine and a cosine, so the output is twice as wide. Raise it along with sigma, or when there are more coordinates to cover.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The period in units of the input: one number, or one for each feature. A feature with period 0 passes unchanged. Make it the length of the periodic span: 2 for an input scaled to [-1, 1].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the input: one number, or one for each feature or channel. Use 2 / (max - min) to bring a coordinate to [-1, 1], or a field&apos;s typical size before the output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is added afterwards: one number, or one for each feature or channel. Use (min + max) / (min - max) to centre a coordinate on [-1, 1], or a field&apos;s typical level before the output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width of each part, or its count of channels. They add up to the input&apos;s. Add an entry for each branch that needs a part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the formulas call the features or channels of its input. Leave it empty for n, or for n1, n2 and so on if there are several. Give names if n is taken, or to make the formulas easier to read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One for each feature that it gives, as in x*(1-x)*n + sin(pi*x). With none, it passes its input on. Use them to build in boundary values or a known trend.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of each batch in the running mean and variance, as in PyTorch. Keras&apos;s 0.99 is 0.01 here. Lower it if small batches make the validation loss jump about.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of each axis, channels first and without the batch, as in 1, 28, 28. One may be -1 for whatever is left. Use it to turn a flat value into an image before a convolution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each step shrinks the weights by this times the learning rate. Unknown coefficients are not shrunk. Raise it if the model overfits; lower it if even the training loss stays high.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the gradient is taken where the momentum leads, which damps overshooting. Turn it on if the loss swings under a high momentum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many past steps describe the curvature. More gives better steps, and costs time and memory. Raise it if the loss creeps; lower it if a large network runs out of memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the first step adds to the diagonal of JᵀJ, as a share of its trace. It falls while steps succeed; near 0 they are Gauss-Newton steps. Lower it after a stage that came close to the solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often a step may be bent to follow the loss&apos;s valley. The first is geodesic acceleration. Each costs far less than a step. Raise it if the loss creeps; 0 gives the plain method.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the running means of the gradient&apos;s squares and covariances a step keeps. Raise it for small, noisy batches; lower it if the loss has sudden spikes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added to the gradient&apos;s scale before dividing by it. Lower it if progress stalls once the gradients are tiny.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The steps between two updates of the eigenvectors. Lower it for better steps; raise it if wide layers make the steps slow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side of a weight matrix that is longer than this is not rotated, which saves time and memory. Lower it if very wide layers make the steps slow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no domain &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its entries go by position, from 0, so &quot;%1&quot; is none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no &quot;%1&quot;; its entries are %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the run is of another kind of problem; restore its settings first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The epochs between two draws. The default suits Levenberg-Marquardt; raise it to hundreds for Adam, whose steps gain less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the new points that is drawn in proportion to the residual. Raise it for shocks and thin layers; lower it if the smooth parts get worse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of each hidden layer&apos;s units that trains from the start. The others are woken when progress stalls. Lower it for cheaper first steps with Levenberg-Marquardt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the span of time that trains from the start. It grows whenever that part is learnt. Try 0.125 for an initial value problem that starts right and then drifts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The domains that get more points as the network grows or overfits. List those whose count of points you do not want to fix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No points are added beyond this many points times their conditions. Lower it if steps grow too slow or memory runs short; raise it if the network still overfits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often a run that stalls far from a solution may start again from other weights. It then goes on with the best attempt. Try 3 if some seeds succeed and others fail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run ends after this many draws in a row without a gain, once nothing is left to grow. It waits five times as long while the residual is poor. Raise it if runs end while still improving.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What an update adds to the multiplier of the point with the largest residual. The others get their share of it. Raise it if a few places stay wrong for long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of a multiplier an update keeps. The worst point&apos;s multiplier tends to rate / (1 - decay). Lower it if a few points come to rule the loss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What an update adds to the weight of a point with an average squared residual. Raise it if a few places stay wrong for long; lower it if training turns unsteady.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No point&apos;s weight grows beyond this. All start at 1. Lower it if a few points, as at a corner, come to rule the loss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The epochs between two updates of the weights. Lower it with second-order optimisers, whose steps gain more; raise it if the updates slow training down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of equal parts into which the span of time is cut. Raise it if the solution changes fast, but keep many points in each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whenever all weights are above 0.99 the steepness rises tenfold, up to this. Raise it if later times train before the earlier ones are accurate; lower it if they stay held back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many points a draw adds, as a share of those that the domain has. Raise it if a shock or a thin layer gains points too slowly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A domain with this many training points gets no more. Lower it if steps grow too slow or memory runs short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of equal parts into which the span of time is cut. Raise it if even one window is too long to learn. The run needs more than (windows - 1) × every epochs to cover them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The epochs between two updates of the weights. The default suits Adam; with Levenberg-Marquardt use 3 to 10. Raise it if the updates slow training down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowers the weight of any point that is more sensitive than this many times the median, so that a few points at a corner or a pole cannot rule the step. Try 100 if the problem has such places, or a jump.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The epochs between two updates of the weights. Lower it if the weights lag behind training; raise it if the updates slow training down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the old weight an update keeps. Raise it if the weights jump about; lower it if they follow too slowly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poisson</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>examples</name>
    <message>
        <source>A pulse travels twice around a ring without changing its shape. The network is periodic by construction, so no boundary condition is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A smooth mixture on a ring separates into the phases +1 and −1, with thin walls between them. The network is periodic by construction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squeezes spectra of 48 channels through a code of four numbers, and restores them. The example &quot;Reused encoder&quot; builds on its export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicts how far a cantilever bends from its length, height, load and material. The table has 1% of noise and a few empty cells. The network and its training are automatic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The flow along a flat plate reduces to a nonlinear equation of third order across the layer. The slope of f is the velocity, and its curvature at the wall, 0.332, gives the drag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sine wave steepens into a shock, which a small viscosity keeps about 0.01 wide. The reference is the Cole–Hopf solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A steel beam of 3 m, clamped at one end, under a load that falls from 12 kN/m to nothing at its free tip. The equation is of fourth order, in SI units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steady Navier–Stokes flow at Re = 100, under a lid whose speed falls to zero at the corners. One point fixes the level of the pressure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learns the operator that takes a function, seen at 16 points, to its integral from 0 to x. A branch reads the function, a trunk reads x, and their dot product is the answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SIR model of a town of 100,000 over 100 days. Each case infects three others at first, and the wave ends before everyone has been ill.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A network for an analog chip: signals and weights have four bits, and noise moves them between levels. It trains with its noise. It needs Debian&apos;s package dataset-fashion-mnist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sorts pictures of clothes with two convolutions. It needs Debian&apos;s package dataset-fashion-mnist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sorts pictures of clothes with two dense layers. It needs Debian&apos;s package dataset-fashion-mnist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trains without backpropagation. In the backward graph, the error reaches each hidden layer through a fixed random matrix of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A population that diffuses and grows logistically (the Fisher–KPP equation) invades empty land as a front of constant shape, at the speed 5/√6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The heat equation in three dimensions and time. Only the flux is given on the surface, as a Neumann condition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steady heat flows from a warm band around a cylinder to its cold ends. The reference is a Bessel function of the radius times a sine of the height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two warm patches merge and fade in a plate that is cold at both ends and insulated along its sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rod with cold ends starts with a broad and a fine ripple of temperature. The fine one, four times shorter, fades sixteen times faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helmholtz&apos;s equation for a standing wave between hard walls. One end is driven in the first cross mode, and the other is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat crosses a disk whose core conducts ten times better. The temperature has a kink, so each material has its own field, and an interface joins their values and fluxes. The error is measured in the shell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speed a and viscosity nu of Burgers&apos; equation, from probes with 1% noise and no initial or boundary condition. Constants named true_… serve only to measure the error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The conductivity k(x) of a graded rod is a second field that depends on x alone. It is found from 200 temperatures, taken while the rod cools.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From 200 measured velocities in a wake, the Navier–Stokes equations give the viscosity and the whole field of pressure, which was never measured. There are no boundary conditions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sixty positions of a mass of 2 kg, with 0.5 mm of noise, reveal its stiffness k and friction c. The initial state is not given. Constants named true_… serve only to measure the error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the Korteweg–de Vries equation a tall soliton overtakes a low one. Both come out unchanged but for a shift. The equation is of third order, so one end has two conditions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plane stress in a quarter of an aluminium sheet, pulled with 50 MPa. The stress triples at the edge of the hole. The outer edges move as in Kirsch&apos;s infinite sheet. Units are SI.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The steady wake behind a row of bars at Re = 40, one of the few exact solutions of the Navier–Stokes equations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laplace&apos;s equation on an L. The gradient is infinite at the inner corner, which limits the accuracy of any smooth approximation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three modes of convection pass from one wing of the chaotic attractor to the other. Errors grow exponentially with time, so the span is short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wave equation on a rectangular drumhead, released from rest in two modes whose frequencies have no common period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mass on a spring with friction, released from rest. An ordinary differential equation has time and no space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Womersley flow between two plates under an oscillating pressure, as the parts u in phase and v out of phase. As the Womersley number W rises, the parabola gives way to a plug with thin layers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flow pushes heat against a warm outlet. One model covers Péclet numbers from 1 to 50, from an almost straight profile to a thin layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The damping ratio is a further input, so one model holds every motion from long ringing to almost no overshoot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pendulum of 1 m, released at 150°, lingers near the top. Its period is 3.5 s, where the small-angle formula gives 2.0 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kirchhoff&apos;s biharmonic equation for a simply supported steel plate, 10 mm thick, under a pressure that peaks at 5 kPa. Units are SI.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steady heat flows from a hot rim to four cold holes. The shape is a box less four balls, and the conditions pick its parts by name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A source in the unit square, with u = 0 on its walls: the simplest problem with a boundary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The potential in a grounded disk, whose charge changes sign six times around the centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poisson&apos;s equation in a cube with a spherical cavity. A conducting sphere sits in a Gaussian cloud of charge, and bends a uniform field around itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Lotka–Volterra equations for hares and lynxes, in thousands, over 20 years. Each peak of the prey is followed by one of the predator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plane strain in a quarter of a thick steel pipe, with 100 MPa inside. Units are SI: a modulus of 210 GPa meets displacements of some 40 µm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An eigenvalue problem: the energy E is an unknown, −2 in this Pöschl–Teller well. The integral of ψ|ψ| rules out ψ = 0, and picks the positive state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads 16 samples of a fading oscillation one at a time, and gives its frequency. The state goes round through a delay node, and every round has the same weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds the position of a peak from 100 labelled spectra. The encoder of the example &quot;Autoencoder of spectra&quot; is frozen, and only a small head trains.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schrödinger&apos;s equation for ψ = u + iv, as two real fields. A displaced ground state swings across a harmonic trap like a classical particle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rod, heated at one end, loses heat to the air only beyond its sleeve. The coefficient of the loss jumps there, and is written with if().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tells which of three arms a point belongs to. The target is a column of text, so the problem is one of classification.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Creeping flow in a channel whose upper wall slides to and fro along its length. Conditions with opposite() join the two ends, and a mean fixes the level of the pressure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wave equation for a string held at both ends, released from rest in its first two modes. It needs two initial conditions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsteady Navier–Stokes flow, periodic in both directions: four vortices slow down by viscosity. One point fixes the level of the pressure at every time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds the tags of generated documents from their counts of words, with one linear classifier for each of 300 tags. Most tags are rare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prandtl&apos;s stress function on the section of a steel shaft, in SI units. The twist per metre is an unknown, and an integral ties it to the torque of 1 kN·m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction that feeds small swings and damps large ones drives every start to one limit cycle, of slow creeps and fast jumps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A simply supported steel beam of 4 m rings for 50 ms, in SI units. Unlike a string&apos;s, its second mode is four times as fast as its first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A weld, 600 K above the room, spreads its heat along an insulated steel bar. Units are millimetres, seconds and kelvins; nothing is scaled by hand.</source>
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
