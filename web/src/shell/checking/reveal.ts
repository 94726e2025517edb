/** The list of faults may lie far below the picture that explains them. */
export function revealPicture(): void {
  const card = document.querySelector('.picture-column > .card');
  if (card !== null && card.getBoundingClientRect().top < 0) {
    card.scrollIntoView({ block: 'start' });
  }
}
