-- today: 2009-10-20
-- offers: false
CREATE TABLE mariokart AS FROM rdataset('openintro/mariokart');
--? average total price
SELECT avg(total_pr) FROM mariokart
--? number of auctions by condition
SELECT count(*) FROM mariokart GROUP BY cond
--? how many bids did 150377422259 get
SELECT n_bids FROM mariokart WHERE id=150377422259
--? avg shipping cost by shipping method
SELECT avg(ship_pr) FROM mariokart GROUP BY ship_sp
--? how many 7 day auctions
SELECT count(*) FROM mariokart WHERE duration=7
--? median starting price for used copies
SELECT median(start_pr) FROM mariokart WHERE cond='used'
--? total bids across everything
SELECT sum(n_bids) FROM mariokart
--? how many went for more than $60
SELECT count(*) FROM mariokart WHERE total_pr>60
--? what does a new one usually go for
SELECT avg(total_pr) FROM mariokart WHERE cond='new'
SELECT median(total_pr) FROM mariokart WHERE cond='new'
--? how many shipped for free
SELECT count(*) FROM mariokart WHERE ship_pr=0
--? how many came without a steering wheel
SELECT count(*) FROM mariokart WHERE wheels=0
--? how long do the listings run on average
SELECT avg(duration) FROM mariokart
--? least anyone paid
SELECT min(total_pr) FROM mariokart
--? how many opened at under a dollar
SELECT count(*) FROM mariokart WHERE start_pr<1
--? what share used a stock photo
/*among*/ SELECT avg((stock_photo='yes')::INT) FROM mariokart
--? shipping as a percent of the total price
/*among*/ SELECT sum(ship_pr)/sum(total_pr) FROM mariokart
/*among*/ SELECT avg(ship_pr/total_pr) FROM mariokart
--? percent of new games bundled with 2 or more wheels
/*among*/ SELECT avg((wheels>=2)::INT) FROM mariokart WHERE cond='new'
--? what fraction of auctions got at least 15 bids
/*among*/ SELECT avg((n_bids>=15)::INT) FROM mariokart
--? does new fetch more than used
/*among*/ SELECT avg(total_pr) FROM mariokart GROUP BY cond
--? do stock photo listings attract more bids?
/*among*/ SELECT avg(n_bids) FROM mariokart GROUP BY stock_photo
--? 1 day vs 7 day auctions, average final price
/*among*/ SELECT avg(total_pr) FROM mariokart WHERE duration IN (1,7) GROUP BY duration
--? title of the most expensive listing
/*first*/ SELECT title FROM mariokart ORDER BY total_pr DESC
--? most common way to ship
/*first*/ SELECT ship_sp FROM mariokart GROUP BY 1 ORDER BY count(*) DESC
--? which auction length gets the most bids on average
/*first*/ SELECT duration FROM mariokart GROUP BY 1 ORDER BY avg(n_bids) DESC
--? how does the average price change with the number of wheels
SELECT avg(total_pr) FROM mariokart GROUP BY wheels
--? average price of used copies >> ignore anything over $100
SELECT avg(total_pr) FROM mariokart WHERE cond='used' AND total_pr<=100
--? how many went priority >> and first class
SELECT count(*) FROM mariokart WHERE ship_sp='firstClass'
--? average seller rating >> new vs used
/*among*/ SELECT avg(seller_rate) FROM mariokart GROUP BY cond
--? which day of the week is best to end an auction
--? what state are most buyers in
