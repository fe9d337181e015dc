-- today: 2024-09-10
-- weight: 3
CREATE TABLE listings AS SELECT 20000+i*13 AS "listing_id", pick(i,'931s0',['Maria','Joao','CityStay','Ana','Pedro','Sofia','Rui','Ines','Tiago','Clara']) AS "host_name", (date '2016-01-01'+num(i,'931s1',0,date '2023-12-31'-date '2016-01-01')::int) AS "host_since", if(rnd(i,'931s2')<.3,'t','f') AS "superhost", pick(i,'931s3',['Alfama','Baixa','Belem','Graca','Chiado','Estrela']) AS "district", pick(i,'931s4',['Entire home','Private room','Shared room']) AS "room_kind", num(i,'931s5',1,if("room_kind"='Entire home',8,2)) AS "accommodates", num(i,'931s6',20,60)+"accommodates"*18 AS "nightly_price", num(i,'931s7',0,12)*5 AS "cleaning_fee", num(i,'931s8',1,7) AS "min_nights", if(rnd(i,'931s10')<.1,0,num(i,'931s9',1,400)) AS "review_count", if("review_count"=0,null,round(3.5+rnd(i,'931s11')*1.5,2)) AS "review_score", num(i,'931s12',0,320) AS "nights_booked_ltm", "nights_booked_ltm"*"nightly_price" AS "est_revenue_ltm", pick(i,'931s13',['f','t']) AS "instant_book", if(rnd(i,'931s14')<.2,null,(4000+i)||'/AL') AS "licence_no" FROM range(1500) t(i)  ORDER BY i;
--? How many listings are in Alfama?
SELECT count(*) FROM listings WHERE "district"='Alfama'
--? How many listings are in Alfama? >> by room type
SELECT count(*) FROM listings WHERE "district"='Alfama' GROUP BY "room_kind"
--? Average nightly price
SELECT avg("nightly_price") FROM listings
--? Average nightly price >> in Belem?
SELECT avg("nightly_price") FROM listings WHERE "district"='Belem'
--? total revenue by district
SELECT sum("est_revenue_ltm") FROM listings GROUP BY "district"
--? average rating for private rooms
SELECT avg("review_score") FROM listings WHERE "room_kind"='Private room'
--? How many listings have no reviews?
SELECT count(*) FROM listings WHERE "review_count"=0
--? How many listings does CityStay have?
SELECT count(*) FROM listings WHERE "host_name"='CityStay'
--? median cleaning fee
SELECT median("cleaning_fee") FROM listings
--? Total nights booked
SELECT sum("nights_booked_ltm") FROM listings
--? number of listings under 60 a night
SELECT count(*) FROM listings WHERE "nightly_price"<60
--? Average minimum stay by room type
SELECT avg("min_nights") FROM listings GROUP BY "room_kind"
--? How many entire homes in Chiado?
SELECT count(*) FROM listings WHERE "district"='Chiado' and "room_kind"='Entire home'
--? How many places sleep six or more?
SELECT count(*) FROM listings WHERE "accommodates">=6
--? How many are operating without a permit?
SELECT count(*) FROM listings WHERE "licence_no" is null
--? What share of listings are superhost?
/*among*/ SELECT (SELECT count(*) FROM listings WHERE ("superhost"='t'))/(SELECT count(*) FROM listings)
--? Percent instant book by district
SELECT avg(("instant_book"='t')::int) FROM listings GROUP BY "district"
--? entire homes' share of revenue
/*among*/ SELECT (SELECT sum("est_revenue_ltm") FROM listings WHERE ("room_kind"='Entire home'))/(SELECT sum("est_revenue_ltm") FROM listings)
--? Revenue per night booked
/*among*/ SELECT sum("est_revenue_ltm")/sum("nights_booked_ltm") FROM listings
--? Do superhosts get better ratings?
/*among*/ SELECT (SELECT avg("review_score") FROM listings WHERE "superhost"='t'), (SELECT avg("review_score") FROM listings WHERE "superhost"='f')
/*among*/ SELECT (SELECT avg("review_score") FROM listings WHERE "superhost"='t')-(SELECT avg("review_score") FROM listings WHERE "superhost"='f')
--? Baixa vs Graca average price
/*among*/ SELECT (SELECT avg("nightly_price") FROM listings WHERE "district"='Baixa'), (SELECT avg("nightly_price") FROM listings WHERE "district"='Graca')
/*among*/ SELECT (SELECT avg("nightly_price") FROM listings WHERE "district"='Baixa')-(SELECT avg("nightly_price") FROM listings WHERE "district"='Graca')
--? listings by year the host joined
SELECT count(*) FROM listings GROUP BY year("host_since")
--? Are there more private rooms than shared rooms?
/*among*/ SELECT (SELECT count(*) FROM listings WHERE "room_kind"='Private room'), (SELECT count(*) FROM listings WHERE "room_kind"='Shared room')
/*among*/ SELECT (SELECT count(*) FROM listings WHERE "room_kind"='Private room')-(SELECT count(*) FROM listings WHERE "room_kind"='Shared room')
--? Top 5 hosts by revenue
SELECT "host_name" FROM listings GROUP BY "host_name" ORDER BY sum("est_revenue_ltm") DESC NULLS LAST LIMIT 5
--? Top 5 hosts by revenue >> by number of reviews
SELECT "host_name" FROM listings GROUP BY "host_name" ORDER BY sum("review_count") DESC NULLS LAST LIMIT 5
--? Most expensive district
/*first*/ SELECT "district" FROM listings GROUP BY "district" ORDER BY avg("nightly_price") DESC NULLS LAST
--? Which district has the lowest rating?
/*first*/ SELECT "district" FROM listings GROUP BY "district" ORDER BY avg("review_score") ASC NULLS LAST
--? Which listing earns the most?
/*first*/ SELECT "listing_id" FROM listings GROUP BY "listing_id" ORDER BY sum("est_revenue_ltm") DESC NULLS LAST
--? How many listings have a pool?
--? cancellations by district
