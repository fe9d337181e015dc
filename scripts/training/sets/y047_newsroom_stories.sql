-- today: 2025-03-04
-- weight: 3
CREATE TABLE authors AS SELECT i "Author ID", ['Maya Lindqvist','Owen Pryce','Farah Haddad','Greg Sutton','Nina Okafor','Callum Reeve','Jo Tanaka','Luis Barros','Erin Walsh','Sam Adeyemi','Tess Novak','Will Harker'][i] "Byline", CASE WHEN i%4=0 THEN 'Freelance' ELSE 'Staff' END "Contract", ['City','Capitol','Suburbs'][1+i%3] "Bureau" FROM range(1,13) t(i);
CREATE TABLE stories AS WITH a AS (SELECT i, pick(i,'s',['Local News','Sport','Politics','Business','Crime','Culture','Opinion']) s, round(exp(6+rnd(i,'v')*2.5+rnd(i,'v2')**4*3)*CASE s WHEN 'Crime' THEN 1.7 WHEN 'Culture' THEN .6 ELSE 1 END)::INT v FROM range(1,2501) t(i)) SELECT 880000+i "Story ID", ['Five things to know about','What comes next for','Inside','Questions raised over','Readers react to','The real story of','A new chapter for','Counting the cost of','Why it matters:','Looking back at'][1+i%10]||' '||['the harbor plan','the mayor''s budget','the new stadium','school closures','the night market','the tram line','the old mill','the flood wall','the city derby','the museum wing'][1+(i//10)%10]||', part '||(1+i//100) "Headline", pick(i,'a',[3,1,7,2,5,9,4,6,11,8,10,12]) "Author ID", s "Section", pick(i,'f',['Article','Article','Live Blog','Explainer','Video','Gallery']) "Format", TIMESTAMP '2024-01-01'+to_minutes(num(i,'d',0,611999)) "Published At", num(i,'w',180,2200) "Word Count", CASE WHEN rnd(i,'p')<.35 THEN 'Yes' ELSE 'No' END "Paywalled", v "Page Views", round(v*(.7+rnd(i,'u')*.2))::INT "Visitors", round(v*(.1+rnd(i,'se')*.35))::INT "Search Refs", round(v*(.05+rnd(i,'so')*.25))::INT "Social Refs", round(20+"Word Count"*.04+rnd(i,'e')*40) "Avg. Engaged Secs", round(v*rnd(i,'c')*.006)::INT "Comments", round(v*rnd(i,'n')*CASE "Paywalled" WHEN 'Yes' THEN .002 ELSE .0003 END)::INT "New Subscriptions", (rnd(i,'co')<.04) "Correction Issued" FROM a ORDER BY 6;
--? How many stories did we publish last month?
SELECT count(*) FROM stories WHERE "Published At">='2025-02-01'
--? page views by section
SELECT sum("Page Views") FROM stories GROUP BY Section
--? New subscriptions this year
SELECT sum("New Subscriptions") FROM stories WHERE year("Published At")=2025
--? How many pieces has Farah written?
SELECT count(*) FROM stories WHERE "Author ID"=3
--? average word count for opinion
SELECT avg("Word Count") FROM stories WHERE Section='Opinion'
--? Sport page views in January
SELECT sum("Page Views") FROM stories WHERE Section='Sport' AND strftime("Published At",'%Y-%m')='2025-01'
--? How many freelancers do we have?
SELECT count(*) FROM authors WHERE Contract='Freelance'
--? corrections in 2024
SELECT count(*) FROM stories WHERE "Correction Issued" AND year("Published At")=2024
--? stories per bureau
SELECT count(*) FROM stories JOIN authors USING("Author ID") GROUP BY Bureau
--? How many stories got over 20,000 views?
SELECT count(*) FROM stories WHERE "Page Views">20000
--? how many headlines mention the stadium
SELECT count(*) FROM stories WHERE Headline LIKE '%stadium%'
--? Who's our most prolific reporter?
/*first*/ SELECT Byline FROM stories JOIN authors USING("Author ID") GROUP BY 1 ORDER BY count(*) DESC
--? how long do people spend reading a piece?
SELECT avg("Avg. Engaged Secs") FROM stories
SELECT sum("Avg. Engaged Secs"*"Page Views")/sum("Page Views") FROM stories
--? What share of our stories are paywalled?
/*among*/ SELECT avg((Paywalled='Yes')::INT) FROM stories
--? What percent of page views come from search?
/*among*/ SELECT sum("Search Refs")/sum("Page Views") FROM stories
--? correction rate by section
SELECT avg("Correction Issued"::INT) FROM stories GROUP BY Section
--? Subscriptions per visitor on paywalled stories
/*among*/ SELECT sum("New Subscriptions")/sum(Visitors) FROM stories WHERE Paywalled='Yes'
--? page views per month
SELECT sum("Page Views") FROM stories GROUP BY date_trunc('month',"Published At")
--? Do staff stories get more views on average than freelance?
/*among*/ SELECT avg("Page Views") FROM stories JOIN authors USING("Author ID") GROUP BY Contract
--? search vs social referrals last month
/*among*/ SELECT sum("Search Refs"),sum("Social Refs") FROM stories WHERE "Published At">='2025-02-01'
--? Were subscriptions higher in Q4 2024 than Q3?
/*among*/ SELECT sum("New Subscriptions") FROM stories WHERE year("Published At")=2024 AND month("Published At")>6 GROUP BY quarter("Published At")
--? Top 5 stories by views this year
SELECT Headline FROM stories WHERE year("Published At")=2025 ORDER BY "Page Views" DESC LIMIT 5
SELECT "Story ID" FROM stories WHERE year("Published At")=2025 ORDER BY "Page Views" DESC LIMIT 5
--? Which author brings in the most subscriptions?
/*first*/ SELECT Byline FROM stories JOIN authors USING("Author ID") GROUP BY 1 ORDER BY sum("New Subscriptions") DESC
--? which section gets the fewest comments
/*first*/ SELECT Section FROM stories GROUP BY 1 ORDER BY sum(Comments)
/*first*/ SELECT Section FROM stories GROUP BY 1 ORDER BY avg(Comments)
--? format with the best average page views
/*first*/ SELECT Format FROM stories GROUP BY 1 ORDER BY avg("Page Views") DESC
--? How many stories did we publish last month? >> how many of those were paywalled?
SELECT count(*) FROM stories WHERE "Published At">='2025-02-01' AND Paywalled='Yes'
--? page views by section >> for Owen only
SELECT sum("Page Views") FROM stories WHERE "Author ID"=2 GROUP BY Section
--? Sport page views in January >> and politics
SELECT sum("Page Views") FROM stories WHERE Section='Politics' AND strftime("Published At",'%Y-%m')='2025-01'
--? Ad revenue by section
--? What share of readers are on mobile?
