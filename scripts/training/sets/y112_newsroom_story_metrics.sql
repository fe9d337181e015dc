-- today: 2025-10-03
-- weight: 3
CREATE TABLE stories AS SELECT 710000+i AS "story.id", pick(i,'h',['Five things to know about','What next for','Row over','Inside','Readers react to'])||' '||pick(i,'g',['the bypass','the new stadium','the town hall','the harbour','the market'])||' ('||(i+1)||')' AS "story.headline", pick(i,'s',['News','Sport','Politics','Business','Culture','Opinion','Food']) AS "story.section", pick(i,'a',['Hannah Reid','Tom Okafor','Priya Shah','Callum Ross','Bea Lindqvist','Marco Silva','Jen Walsh','Yusuf Demir']) AS "story.byline", pick(i,'f',['article','live_blog','gallery','video']) AS "story.format", DATE '2024-01-01'+num(i,'d',0,638)::INT AS "story.published", least("story.published"+pick(i,'u',[0,0,1,3]),DATE '2025-10-01') AS "story.last_updated", num(i,'w',180,2200) AS "story.words", rnd(i,'p')<.32 AS "story.paywalled", (400+rnd(i,'v')**5*60000*CASE WHEN "story.paywalled" THEN .5 ELSE 1 END)::INT AS "views.total", ("views.total"*(.15+.3*rnd(i,'se')))::INT AS "views.search", ("views.total"*(.05+.3*rnd(i,'so')))::INT AS "views.social", "views.total"-"views.search"-"views.social" AS "views.direct", num(i,'e',15,90)+"story.words"//25 AS "engaged.avg_seconds", ("views.total"*.004*rnd(i,'c'))::INT AS "comments.count", ("views.total"*rnd(i,'n')*CASE WHEN "story.paywalled" THEN .002 ELSE .0002 END)::INT AS "subs.conversions", (rnd(i,'x')<.035)::INT AS has_correction FROM range(2600) t(i);
--? How many stories did we publish last month?
SELECT count(*) FROM stories WHERE strftime("story.published",'%Y-%m')='2025-09'
--? page views by section this year
SELECT sum("views.total") FROM stories WHERE year("story.published")=2025 GROUP BY "story.section"
--? How many subscriptions did Sport convert?
SELECT sum("subs.conversions") FROM stories WHERE "story.section"='Sport'
--? average word count for opinion pieces
SELECT avg("story.words") FROM stories WHERE "story.section"='Opinion'
--? Priya's stories in August, how many?
SELECT count(*) FROM stories WHERE "story.byline"='Priya Shah' AND strftime("story.published",'%Y-%m')='2025-08'
--? Total views in 2024
SELECT sum("views.total") FROM stories WHERE year("story.published")=2024
--? comments on politics stories this year
SELECT sum("comments.count") FROM stories WHERE "story.section"='Politics' AND year("story.published")=2025
--? Average engaged time by format
SELECT avg("engaged.avg_seconds") FROM stories GROUP BY "story.format"
SELECT sum("engaged.avg_seconds"*"views.total")/sum("views.total") FROM stories GROUP BY "story.format"
--? How many stories got over 30,000 views?
SELECT count(*) FROM stories WHERE "views.total">30000
--? social views in July
SELECT sum("views.social") FROM stories WHERE strftime("story.published",'%Y-%m')='2025-07'
--? How many live blogs were paywalled?
SELECT count(*) FROM stories WHERE "story.format"='live_blog' AND "story.paywalled"
--? Which reporter pulls in the most eyeballs?
/*first*/ SELECT "story.byline" FROM stories GROUP BY "story.byline" ORDER BY sum("views.total") DESC LIMIT 1
--? How many times did we have to fix a mistake this year?
SELECT sum(has_correction) FROM stories WHERE year("story.published")=2025
--? What share of our traffic comes from search?
/*among*/ SELECT sum("views.search")/sum("views.total") FROM stories
--? percent of stories behind the paywall
/*among*/ SELECT (SELECT count(*) FROM stories WHERE "story.paywalled")/(SELECT count(*) FROM stories)
--? correction rate by section
SELECT avg(has_correction) FROM stories GROUP BY "story.section"
--? Conversions per story for Business
/*among*/ SELECT avg("subs.conversions") FROM stories WHERE "story.section"='Business'
--? monthly views this year
SELECT sum("views.total") FROM stories WHERE year("story.published")=2025 GROUP BY date_trunc('month',"story.published")
--? Do paywalled stories get fewer views on average?
/*among*/ SELECT (SELECT avg("views.total") FROM stories WHERE "story.paywalled"), (SELECT avg("views.total") FROM stories WHERE NOT "story.paywalled")
/*among*/ SELECT (SELECT avg("views.total") FROM stories WHERE "story.paywalled")-(SELECT avg("views.total") FROM stories WHERE NOT "story.paywalled")
--? Conversions in Q3 compared to Q2
/*among*/ SELECT (SELECT sum("subs.conversions") FROM stories WHERE year("story.published")=2025 AND quarter("story.published")=3), (SELECT sum("subs.conversions") FROM stories WHERE year("story.published")=2025 AND quarter("story.published")=2)
/*among*/ SELECT (SELECT sum("subs.conversions") FROM stories WHERE year("story.published")=2025 AND quarter("story.published")=3)-(SELECT sum("subs.conversions") FROM stories WHERE year("story.published")=2025 AND quarter("story.published")=2)
/*among*/ SELECT (SELECT sum("subs.conversions") FROM stories WHERE year("story.published")=2025 AND quarter("story.published")=3)/(SELECT sum("subs.conversions") FROM stories WHERE year("story.published")=2025 AND quarter("story.published")=2)-1
--? Who wrote more stories, Tom or Callum?
/*among*/ SELECT (SELECT count(*) FROM stories WHERE "story.byline"='Tom Okafor'), (SELECT count(*) FROM stories WHERE "story.byline"='Callum Ross')
/*among*/ SELECT (SELECT count(*) FROM stories WHERE "story.byline"='Tom Okafor')-(SELECT count(*) FROM stories WHERE "story.byline"='Callum Ross')
--? Most read story last month
/*first*/ SELECT "story.headline" FROM stories WHERE strftime("story.published",'%Y-%m')='2025-09' ORDER BY "views.total" DESC LIMIT 1
/*first*/ SELECT "story.id" FROM stories WHERE strftime("story.published",'%Y-%m')='2025-09' ORDER BY "views.total" DESC LIMIT 1
--? top 3 writers by conversions
SELECT "story.byline" FROM stories GROUP BY "story.byline" ORDER BY sum("subs.conversions") DESC LIMIT 3
--? Which section gets the fewest comments?
/*first*/ SELECT "story.section" FROM stories GROUP BY "story.section" ORDER BY sum("comments.count") LIMIT 1
/*first*/ SELECT "story.section" FROM stories GROUP BY "story.section" ORDER BY avg("comments.count") LIMIT 1
--? Which format has the highest average views?
/*first*/ SELECT "story.format" FROM stories GROUP BY "story.format" ORDER BY avg("views.total") DESC LIMIT 1
--? How many stories did we publish last month? >> by section
SELECT count(*) FROM stories WHERE strftime("story.published",'%Y-%m')='2025-09' GROUP BY "story.section"
--? How many subscriptions did Sport convert? >> and Culture?
SELECT sum("subs.conversions") FROM stories WHERE "story.section"='Culture'
--? top 3 writers by conversions >> by comments instead
SELECT "story.byline" FROM stories GROUP BY "story.byline" ORDER BY sum("comments.count") DESC LIMIT 3
--? What share of views are on mobile?
--? How many subscribers cancelled in September?
