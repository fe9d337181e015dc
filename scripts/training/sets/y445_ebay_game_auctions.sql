-- today: 2009-10-15
-- weight: 3
CREATE TABLE auctions AS SELECT * FROM rdataset('openintro/mariokart');
--? How many auctions are there?
SELECT count(*) FROM auctions
--? Average total price by condition
SELECT avg(total_pr) FROM auctions GROUP BY cond
--? average number of bids
SELECT avg(n_bids) FROM auctions
--? How many used games sold for over $50?
SELECT count(*) FROM auctions WHERE cond='used' AND total_pr>50
SELECT count(*) FROM auctions WHERE cond='used' AND total_pr-ship_pr>50
--? Auctions by shipping speed
SELECT count(*) FROM auctions GROUP BY ship_sp
--? Median starting price
SELECT median(start_pr) FROM auctions
--? How many 7 day auctions?
SELECT count(*) FROM auctions WHERE duration=7
--? What does a second-hand copy go for?
SELECT avg(total_pr) FROM auctions WHERE cond='used'
SELECT median(total_pr) FROM auctions WHERE cond='used'
--? How many had free postage?
SELECT count(*) FROM auctions WHERE ship_pr=0
--? How much did buyers spend altogether?
SELECT sum(total_pr) FROM auctions
--? How long does a listing run on average?
SELECT avg(duration) FROM auctions
--? What's the cheapest anyone got it for?
SELECT min(total_pr) FROM auctions
--? What percent use a stock photo?
/*among*/ SELECT avg((stock_photo='yes')::INT) FROM auctions
--? Shipping as a share of total price
/*among*/ SELECT sum(ship_pr)/sum(total_pr) FROM auctions
/*among*/ SELECT avg(ship_pr/total_pr) FROM auctions
--? What share of new games came with 2 wheels?
/*among*/ SELECT avg((wheels=2)::INT) FROM auctions WHERE cond='new'
--? Do new games get more bids than used?
/*among*/ SELECT avg(n_bids) FROM auctions GROUP BY cond
--? Average price with and without a stock photo
/*among*/ SELECT avg(total_pr) FROM auctions GROUP BY stock_photo
--? Is priority shipping dearer than standard?
/*among*/ SELECT avg(ship_pr) FROM auctions WHERE ship_sp IN ('priority','standard') GROUP BY ship_sp
--? Which auction had the highest total price?
/*first*/ SELECT id FROM auctions GROUP BY 1 ORDER BY max(total_pr) DESC
/*first*/ SELECT title FROM auctions GROUP BY 1 ORDER BY max(total_pr) DESC
--? Which auction length gets the most bids on average?
/*first*/ SELECT duration FROM auctions GROUP BY 1 ORDER BY avg(n_bids) DESC
--? average number of bids >> by number of wheels
SELECT avg(n_bids) FROM auctions GROUP BY wheels
--? How many 7 day auctions? >> and 3 day?
SELECT count(*) FROM auctions WHERE duration=3
--? Auctions by shipping speed >> new ones only
SELECT count(*) FROM auctions WHERE cond='new' GROUP BY ship_sp
--? Which day of the week do most auctions end?
--? How many items were returned?
