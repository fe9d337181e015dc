-- today: 2024-03-11
CREATE TABLE promo_trial AS FROM rdataset('Stat2Data/Grocery');
--? Total sales
SELECT sum(Sales) FROM promo_trial
--? average sales by display
SELECT avg(Sales) FROM promo_trial GROUP BY Display
--? How many stores took part?
SELECT count(DISTINCT Store) FROM promo_trial
--? What did store 7 sell in total?
SELECT sum(Sales) FROM promo_trial WHERE Store=7
--? average price at the 10% discount
SELECT avg(Price) FROM promo_trial WHERE Discount='10.00%'
--? total sales by discount level
SELECT sum(Sales) FROM promo_trial GROUP BY Discount
--? Sales when not featured
SELECT sum(Sales) FROM promo_trial WHERE Display='Not Featured'
SELECT avg(Sales) FROM promo_trial WHERE Display='Not Featured'
--? How much did we shift off the endcaps?
SELECT sum(Sales) FROM promo_trial WHERE Display LIKE '%End%'
--? which placement works best
/*first*/ SELECT Display FROM promo_trial GROUP BY 1 ORDER BY sum(Sales) DESC
--? What's the cheapest it went for?
/*first*/ SELECT min(Price) FROM promo_trial
--? which shops ran 15% off
SELECT DISTINCT Store FROM promo_trial WHERE Discount='15.00%'
--? what do we normally charge for it
SELECT avg(Price) FROM promo_trial
SELECT median(Price) FROM promo_trial
--? What share of sales came from end of aisle?
/*among*/ SELECT sum(Sales) FILTER(Display LIKE '%End%')/sum(Sales) FROM promo_trial
--? store 1 as a percent of all sales
/*among*/ SELECT sum(Sales) FILTER(Store=1)/sum(Sales) FROM promo_trial
--? percent of sales at each discount
SELECT sum(Sales)/(SELECT sum(Sales) FROM promo_trial) FROM promo_trial GROUP BY Discount
--? Does 15% off sell more than 5% off?
/*among*/ SELECT sum(Sales) FROM promo_trial WHERE Discount<>'10.00%' GROUP BY Discount
/*among*/ SELECT avg(Sales) FROM promo_trial WHERE Discount<>'10.00%' GROUP BY Discount
--? end of aisle vs middle of aisle average sales
/*among*/ SELECT avg(Sales) FROM promo_trial WHERE Display<>'Not Featured' GROUP BY Display
--? Compare sales at store 3 and store 9
/*among*/ SELECT sum(Sales) FROM promo_trial WHERE Store IN (3,9) GROUP BY Store
/*among*/ SELECT avg(Sales) FROM promo_trial WHERE Store IN (3,9) GROUP BY Store
--? Top 3 stores by sales
SELECT Store FROM promo_trial GROUP BY 1 ORDER BY sum(Sales) DESC LIMIT 3
--? Which store has the highest average price?
/*first*/ SELECT Store FROM promo_trial GROUP BY 1 ORDER BY avg(Price) DESC
--? What did store 7 sell in total? >> and 12?
SELECT sum(Sales) FROM promo_trial WHERE Store=12
--? average sales by display >> just the 5% discount
SELECT avg(Sales) FROM promo_trial WHERE Discount='5.00%' GROUP BY Display
--? Total sales >> per store
SELECT sum(Sales) FROM promo_trial GROUP BY Store
--? sales by region
--? How much profit did the promotion make?
