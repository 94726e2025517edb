/** Scrolls up to the picture, since the list of faults may lie far below it. */
export function revealPicture(): void {
  const card = document.querySelector('.picture-column > .card');
  if (card !== null && card.getBoundingClientRect().top < 0) {
    card.scrollIntoView({ block: 'start' });
  }
}
