-- today: 2025-03-04
-- weight: 3
CREATE TABLE reviews AS SELECT 'rv'||(90000+i) "review.id", DATE '2023-09-01'+num(i,'d',0,546)::INT "review.date", ['Soho','Camden','Brixton','Richmond','Shoreditch'][l] "location.name", pick(i,'s',['Google','Tripadvisor','OpenTable','Yelp']) "source", pick(i,'v',['Dinner','Lunch','Brunch','Takeaway']) "visit.type", num(i,'p',1,8) "visit.party_size", r "rating.overall", least(5,greatest(1,r+num(i,'f',-1,1))) "rating.food", least(5,greatest(1,r+num(i,'se',-2,1))) "rating.service", CASE WHEN source IN ('Tripadvisor','OpenTable') THEN least(5,greatest(1,r+num(i,'va',-1,0))) END "rating.value", CASE WHEN r>3 THEN 'positive' WHEN r=3 THEN 'neutral' ELSE 'negative' END sentiment, CASE WHEN r>3 THEN pick(i,'t',['Food quality','Staff','Atmosphere','Price']) ELSE pick(i,'t',['Wait time','Price','Staff','Food quality','Cleanliness']) END topic, CASE WHEN rnd(i,'tx')<.7 THEN if(r>3,pick(i,'x',['Lovely evening, will be back','Best ramen in town','Great with the kids']),pick(i,'x',['Not what it used to be','Expected more','Would not rush back'])) END "review.text", rnd(i,'ph')<.2 has_photo, rnd(i,'re')<if(r<3,.85,.5) "response.sent", CASE WHEN "response.sent" THEN num(i,'h',1,40+l*9) END "response.hours", CASE WHEN "response.sent" THEN pick(i,'by',['Hana','Luis','Petra']) END "response.by" FROM (SELECT i,l,greatest(1,pick(i,'r',[5,5,4,4,3,2,1])-(l=3 AND rnd(i,'z')<.4)::INT) r FROM (SELECT i,pick(i,'l',[1,2,3,4,5]) l FROM range(2100) t(i)));
--? What's our average rating?
SELECT avg("rating.overall") FROM reviews
--? reviews last month
SELECT count(*) FROM reviews WHERE "review.date">='2025-02-01'
--? Average food score by location
SELECT avg("rating.food") FROM reviews GROUP BY "location.name"
--? How many 1 star reviews has Camden had?
SELECT count(*) FROM reviews WHERE "rating.overall"=1 AND "location.name"='Camden'
--? our Google rating this year
SELECT avg("rating.overall") FROM reviews WHERE source='Google' AND year("review.date")=2025
--? Negative reviews by topic
SELECT count(*) FROM reviews WHERE sentiment='negative' GROUP BY topic
--? How long do we take to respond on average?
SELECT avg("response.hours") FROM reviews
--? how many reviews did Luis respond to in January
SELECT count(*) FROM reviews WHERE "response.by"='Luis' AND strftime("review.date",'%Y%m')='202501'
--? service rating for brunch
SELECT avg("rating.service") FROM reviews WHERE "visit.type"='Brunch'
--? Number of reviews by source in 2024
SELECT count(*) FROM reviews WHERE year("review.date")=2024 GROUP BY source
--? How many reviews mention ramen?
SELECT count(*) FROM reviews WHERE "review.text" ILIKE '%ramen%'
--? What do people moan about most?
/*first*/ SELECT topic FROM reviews WHERE sentiment='negative' GROUP BY 1 ORDER BY count(*) DESC
--? how many unhappy diners have we ignored?
SELECT count(*) FROM reviews WHERE sentiment='negative' AND NOT "response.sent"
--? What's our response rate?
/*among*/ SELECT avg("response.sent"::INT) FROM reviews
--? percent of reviews that are five star
/*among*/ SELECT avg(("rating.overall"=5)::INT) FROM reviews
--? Share of negative reviews by location
SELECT avg((sentiment='negative')::INT) FROM reviews GROUP BY "location.name"
SELECT count(*)/sum(count(*)) OVER () FROM reviews WHERE sentiment='negative' GROUP BY "location.name"
--? What proportion of Soho reviews have a photo?
/*among*/ SELECT avg(has_photo::INT) FROM reviews WHERE "location.name"='Soho'
--? average rating by month in 2024
SELECT avg("rating.overall") FROM reviews WHERE year("review.date")=2024 GROUP BY month("review.date")
--? Is lunch rated better than dinner?
/*among*/ SELECT avg("rating.overall") FROM reviews WHERE "visit.type" IN ('Lunch','Dinner') GROUP BY "visit.type"
--? food vs service scores at Brixton
/*among*/ SELECT avg("rating.food"),avg("rating.service") FROM reviews WHERE "location.name"='Brixton'
--? Did we get fewer negative reviews in February than January?
/*among*/ SELECT count(*) FROM reviews WHERE sentiment='negative' AND year("review.date")=2025 GROUP BY month("review.date")
--? Which restaurant is rated worst?
/*first*/ SELECT "location.name" FROM reviews GROUP BY 1 ORDER BY avg("rating.overall")
--? who responds fastest
/*first*/ SELECT "response.by" FROM reviews WHERE "response.sent" GROUP BY 1 ORDER BY avg("response.hours")
--? Top 2 sources by number of reviews
SELECT source FROM reviews GROUP BY 1 ORDER BY count(*) DESC LIMIT 2
--? Which location scores best on value?
/*first*/ SELECT "location.name" FROM reviews GROUP BY 1 ORDER BY avg("rating.value") DESC
--? What's our average rating? >> for parties of 6 or more
SELECT avg("rating.overall") FROM reviews WHERE "visit.party_size">=6
--? reviews last month >> split by sentiment
SELECT count(*) FROM reviews WHERE "review.date">='2025-02-01' GROUP BY sentiment
--? our Google rating this year >> and Tripadvisor?
SELECT avg("rating.overall") FROM reviews WHERE source='Tripadvisor' AND year("review.date")=2025
--? Which waiter gets the best reviews?
--? average bill at Richmond
