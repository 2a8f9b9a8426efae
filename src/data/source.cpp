// The descriptors of the sources of samples, and of their losses.
#include "data/source.h"

#include "core/descriptor.h"

namespace ansatz::data {
namespace {

constexpr double most_workers = 64;

// Adds the keys that all sources share, after a source's own.
template <class T>
core::Describe<T>& with_shared_keys(core::Describe<T>& describe) {
  return describe
      .add("standardize", &T::standardise, core::tr("Standardise"),
           core::tr("Scales numbers to mean 0 and deviation 1 on the training rows. Predictions "
                    "stay in your own units. Turn it off only if your numbers are already scaled "
                    "as the model needs them."))
      .add("stratify", &T::stratify, core::tr("Stratify"),
           core::tr("Gives each class the same share of every split. It follows the first target "
                    "that has classes. Keep it on when some classes are rare; turn it off for a "
                    "purely random split."))
      .add("loss", &T::loss, core::tr("Loss"),
           core::tr(
               "What counts as a miss. Automatic is the squared error for numbers and "
               "cross-entropy for classes. Set it if outliers pull the fit, or to smooth labels."))
      .unset(core::tr("automatic"))
      .add("losses", &T::losses, core::tr("Losses by target"),
           core::tr("Another loss for some of the targets, under their names. Use it when targets "
                    "mix numbers and classes, or one matters more than the rest."))
      .add("workers", &T::workers, core::tr("Workers"),
           core::tr("Threads that prepare batches ahead; with 0, each is prepared when it is "
                    "needed. The result is the same. Raise it if large samples keep training "
                    "waiting and cores are idle."))
      .range(0, most_workers);
}

core::Type table_source_type() {
  core::Describe<TableSource> describe;
  describe
      .add("file", &TableSource::file, core::tr("File"),
           core::tr("A CSV or TSV table with a row of names, and then a row for each sample."))
      .add("test_file", &TableSource::test_file, core::tr("Test file"),
           core::tr("A table with the same columns, to test on in place of a share of the first. "
                    "Give one if your data come already split, or to test on later measurements."))
      .add("targets", &TableSource::targets, core::tr("Targets"),
           core::tr("The columns to predict. A column of text has classes."))
      .add("inputs", &TableSource::inputs, core::tr("Inputs"),
           core::tr("The columns to predict from. If none is listed, all others are inputs. List "
                    "them when only a few of many columns matter."))
      .add("ignore", &TableSource::ignore, core::tr("Ignored"),
           core::tr("Columns to leave out, such as names and serial numbers. Add any that give the "
                    "target away, or will not be known when you predict."))
      .add("categories", &TableSource::categories, core::tr("Categories"),
           core::tr("Columns whose numbers are codes for classes, and not amounts. List one whose "
                    "order means nothing, such as a postcode or a digit to recognise."))
      .add("empty_cells", &TableSource::empty_cells, core::tr("Empty cells"),
           core::tr(
               "What becomes of a row with an empty input. An empty target is never filled. Skip "
               "such rows if a mean would mislead; refuse them if the table should be complete."));
  return with_shared_keys(describe).type(
      "table", core::tr("Table"), core::tr("Rows of numbers and text in a CSV or TSV file."));
}

core::Type array_source_type() {
  core::Describe<ArraySource> describe;
  describe
      .add("inputs", &ArraySource::inputs, core::tr("Inputs"),
           core::tr("The arrays to predict from."))
      .add("targets", &ArraySource::targets, core::tr("Targets"),
           core::tr("The arrays to predict. One may also be an input. Give the same array as both "
                    "for an autoencoder."));
  return with_shared_keys(describe).type(
      "arrays", core::tr("Arrays"),
      core::tr("Arrays in npy, npz or IDX files, with the samples along their first axis."));
}

core::Type image_source_type() {
  core::Describe<ImageSource> describe;
  describe
      .add("folder", &ImageSource::folder, core::tr("Folder"),
           core::tr("It holds a folder of images for each class. The folders' names become the "
                    "names of the classes."))
      .add("test_folder", &ImageSource::test_folder, core::tr("Test folder"),
           core::tr("A folder of the same kind, to test on in place of a share of the first. Give "
                    "one if your images come already split."))
      .add("size", &ImageSource::size, core::tr("Size"),
           core::tr("The height and width that all images are resized to. If it is empty, they get "
                    "those of the first image. Lower it to train faster; raise it if fine detail "
                    "tells the classes apart."))
      .range(1, longest_image_side)
      .add("color", &ImageSource::colour, core::tr("Colour"),
           core::tr(
               "Red, green and blue channels, or else one of grey. Turn it off to save memory when "
               "colour says nothing of the class, and on if only the first image is grey."))
      .unset(core::tr("as the first image"))
      .add("reconstruct", &ImageSource::reconstruct, core::tr("Reconstruct"),
           core::tr("The target is the image itself, as for an autoencoder. Turn it on to learn to "
                    "compress images instead of classifying them."));
  return with_shared_keys(describe).type("images", core::tr("Images"),
                                         core::tr("Image files, in a folder for each class."));
}

}  // namespace

std::vector<core::Choice> choices_of(LossType) {
  return {{"mse", core::tr("Mean squared error")},
          {"mae", core::tr("Mean absolute error")},
          {"huber", core::tr("Huber")},
          {"hinge", core::tr("Hinge")},
          {"binary_cross_entropy", core::tr("Binary cross-entropy")},
          {"categorical_cross_entropy", core::tr("Categorical cross-entropy")}};
}

std::vector<core::Choice> choices_of(EmptyCells) {
  return {{"refuse", core::tr("Refuse the table")},
          {"skip", core::tr("Skip the row")},
          {"fill", core::tr("Fill the cell")}};
}

const core::Properties& Loss::properties() {
  static const core::Properties all =
      core::Describe<Loss>()
          .add("type", &Loss::type, core::tr("Type"),
               core::tr("How a prediction is compared with its target. For numbers use the squared "
                        "error, or Huber's or the absolute error if there are outliers; for "
                        "classes, a cross-entropy."))
          .add("weight", &Loss::weight, core::tr("Weight"),
               core::tr("How much it counts beside the losses of other targets. Raise it for a "
                        "target that is fitted worse than the others, or matters more."))
          .at_least(0)
          .add(
              "delta", &Loss::delta, core::tr("Delta"),
              core::tr(
                  "The error at which Huber's loss turns from square to linear. With standardised "
                  "targets it is in standard deviations. Lower it if outliers still pull the fit."))
          .positive()
          .add("label_smoothing", &Loss::label_smoothing, core::tr("Label smoothing"),
               core::tr("The share of a cross-entropy's target that is spread over all classes. "
                        "About 0.1 keeps a model from growing too sure."))
          .limits({.min = 0, .max = 1, .below_max = true})
          .record();
  return all;
}

const core::Properties& Array::properties() {
  static const core::Properties all =
      core::Describe<Array>()
          .add("name", &Array::name, core::tr("Name"),
               core::tr("What the model and the results call it. If it is empty, it is the key, or "
                        "else the name of the file."))
          .add("file", &Array::file, core::tr("File"),
               core::tr("An npy, npz or IDX file. It may be gzipped."))
          .add("key", &Array::key, core::tr("Key"),
               core::tr("The array's name in an npz file that has several."))
          .add("test_file", &Array::test_file, core::tr("Test file"),
               core::tr("The file of its test samples, if they are kept apart."))
          .add("test_key", &Array::test_key, core::tr("Test key"),
               core::tr("The name of its test samples in an npz file. Give it if the file holds "
                        "both parts, as x_train and x_test."))
          .add("categorical", &Array::categorical, core::tr("Categorical"),
               core::tr("Its numbers are codes for classes. Automatic means that they are in a "
                        "target with one integer for each sample. Turn it off for a target that is "
                        "a count, and on for an input of codes."))
          .unset(core::tr("automatic"))
          .add("classes", &Array::classes, core::tr("Classes"),
               core::tr("The names of the classes 0, 1, 2 and so on. Give them to see names "
                        "instead of numbers in results and predictions."))
          .record();
  return all;
}

const core::Family& SourceKind::family() {
  static const core::Family all{table_source_type(), array_source_type(), image_source_type()};
  return all;
}

std::optional<Loss> SourceKind::loss_of(const std::string& target) const {
  for (const auto& [name, own] : losses) {
    if (name == target) {
      return own;
    }
  }
  return loss;
}

std::vector<std::string*> TableSource::file_names() {
  return {&file, &test_file};
}

std::vector<std::string*> ArraySource::file_names() {
  std::vector<std::string*> names;
  for (std::vector<Array>* arrays : {&inputs, &targets}) {
    for (Array& array : *arrays) {
      names.insert(names.end(), {&array.file, &array.test_file});
    }
  }
  return names;
}

std::vector<std::string*> ImageSource::file_names() {
  return {&folder, &test_folder};
}

}  // namespace ansatz::data
