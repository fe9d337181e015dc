-- today: 2025-08-06
CREATE TABLE listing_performance AS SELECT d::DATE AS reportMonth, 77100+l AS listingId, ['Sunny','Tiled','Rooftop','Garden','Riverside','Cosy'][1+l%6]||' '||['Loft','Nest','Retreat','Hideaway','Terrace','Suite'][1+l//6] AS listingNickname, pick(l,'c',['Lisbon','Porto','Lagos','Cascais']) AS city, num(l,'b',0,3) AS bedrooms, pick(l,'m',['Ines','Tiago','Marta','Rui']) AS accountManager, day(last_day(d))-nb AS nightsAvailable, nb AS nightsOwnerBlocked, round(nightsAvailable*(.5-.2*cos((month(d)-1.5)*pi()/6)+rnd(l,'o')*.15+rnd(k,'o')*.14))::INT AS nightsBooked, ceil(nightsBooked/(2.5+rnd(k,'s')*3))::INT AS reservations, floor(rnd(k,'x')**3*3)::INT AS cancellations, round((60+bedrooms*32+rnd(l,'a')*30)*(1-.25*cos((month(d)-1.5)*pi()/6))*(1+m*.004),2) AS adrEur, round(adrEur*nightsBooked,2) AS grossRevenueEur, round(grossRevenueEur*.15,2) AS otaFeesEur, reservations*(30+bedrooms*10) AS cleaningCostEur, round(grossRevenueEur*.2,2) AS mgmtFeeEur, round(grossRevenueEur-otaFeesEur-cleaningCostEur-mgmtFeeEur,2) AS netToOwnerEur, if(rnd(k,'n')<.1,NULL,round(4+rnd(l,'r')*.6+rnd(k,'r')*.4,2)) AS avgGuestRating FROM (SELECT l,m,DATE '2023-01-01'+to_months(m::INT) d,l*100+m k,floor(rnd(l*100+m,'bl')**6*12)::INT nb FROM range(36) a(l),range(31) b(m)) ORDER BY 1,2;
--? Gross revenue last month
SELECT sum(grossRevenueEur) FROM listing_performance WHERE reportMonth='2025-07-01'
--? nights booked by city this year
SELECT sum(nightsBooked) FROM listing_performance WHERE year(reportMonth)=2025 GROUP BY city
--? How many listings do we have in Porto?
SELECT count(DISTINCT listingId) FROM listing_performance WHERE city='Porto'
--? cleaning costs in 2024
SELECT sum(cleaningCostEur) FROM listing_performance WHERE year(reportMonth)=2024
--? Average rating for Sunny Loft
SELECT avg(avgGuestRating) FROM listing_performance WHERE listingId=77100
--? reservations in June for Lisbon
SELECT sum(reservations) FROM listing_performance WHERE city='Lisbon' AND reportMonth='2025-06-01'
--? management fees by account manager
SELECT sum(mgmtFeeEur) FROM listing_performance GROUP BY accountManager
--? How much did the booking platforms take from us last year?
SELECT sum(otaFeesEur) FROM listing_performance WHERE year(reportMonth)=2024
--? what did landlords pocket in July
SELECT sum(netToOwnerEur) FROM listing_performance WHERE reportMonth='2025-07-01'
--? Which flat sits empty the most?
/*first*/ SELECT listingNickname FROM listing_performance GROUP BY 1 ORDER BY sum(nightsAvailable-nightsBooked) DESC
/*first*/ SELECT listingNickname FROM listing_performance GROUP BY 1 ORDER BY sum(nightsBooked)/sum(nightsAvailable)
--? what do we typically charge for a studio
SELECT avg(adrEur) FROM listing_performance WHERE bedrooms=0
SELECT sum(grossRevenueEur)/sum(nightsBooked) FROM listing_performance WHERE bedrooms=0
--? Who looks after Garden Retreat?
SELECT DISTINCT accountManager FROM listing_performance WHERE listingNickname='Garden Retreat'
--? Occupancy by city
SELECT sum(nightsBooked)/sum(nightsAvailable) FROM listing_performance GROUP BY city
SELECT avg(nightsBooked/nightsAvailable) FROM listing_performance GROUP BY city
--? what share of revenue comes from Lisbon
/*among*/ SELECT sum(grossRevenueEur) FILTER(city='Lisbon')/sum(grossRevenueEur) FROM listing_performance
--? cleaning cost per reservation
SELECT sum(cleaningCostEur)/sum(reservations) FROM listing_performance
--? Revenue trend this year
SELECT sum(grossRevenueEur) FROM listing_performance WHERE year(reportMonth)=2025 GROUP BY reportMonth
--? Were more nights booked this July than last July?
/*among*/ SELECT sum(nightsBooked) FROM listing_performance WHERE reportMonth IN ('2025-07-01','2024-07-01') GROUP BY reportMonth
--? ADR Porto vs Lagos
/*among*/ SELECT avg(adrEur) FROM listing_performance WHERE city IN ('Porto','Lagos') GROUP BY city
/*among*/ SELECT sum(grossRevenueEur)/sum(nightsBooked) FROM listing_performance WHERE city IN ('Porto','Lagos') GROUP BY city
--? top 5 listings by revenue in 2024
SELECT listingNickname FROM listing_performance WHERE year(reportMonth)=2024 GROUP BY 1 ORDER BY sum(grossRevenueEur) DESC LIMIT 5
--? Which listing has the worst rating?
/*first*/ SELECT listingNickname FROM listing_performance GROUP BY 1 ORDER BY avg(avgGuestRating)
--? Gross revenue last month >> only Tiago's
SELECT sum(grossRevenueEur) FROM listing_performance WHERE reportMonth='2025-07-01' AND accountManager='Tiago'
--? top 5 listings by revenue in 2024 >> and the bottom 5
SELECT listingNickname FROM listing_performance WHERE year(reportMonth)=2024 GROUP BY 1 ORDER BY sum(grossRevenueEur) LIMIT 5
--? cleaning costs in 2024 >> by quarter
SELECT sum(cleaningCostEur) FROM listing_performance WHERE year(reportMonth)=2024 GROUP BY quarter(reportMonth)
--? Revenue from Airbnb vs Booking.com
--? how much tourist tax did we collect
