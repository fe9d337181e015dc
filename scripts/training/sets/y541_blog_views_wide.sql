-- today: 2025-07-03
-- weight: 3
CREATE TABLE posts AS SELECT ['Budgeting','Hiring','Invoicing','Pricing','Payroll','Branding','Forecasting','Onboarding','Exporting','Networking'][1+i%10]||' '||['Basics','Checklist','Mistakes','Tools','Trends','Myths'][1+i//10%6]||' for '||['Cafes','Agencies','Startups','Clinics'][1+i//60] AS "Page Title", pick(i,'a',['Ines Vidal','Mark Obi','Chloe Tan','Sam Weller']) AS Author, pick(i,'f',['Article','Guide','Video']) AS Format, DATE '2022-01-01'+num(i,'d',0,1090)::INT AS Published, num(i,'w',400,3200) AS "Word Count", if(rnd(i,'g')<.25,'Y','N') AS Gated, num(i,'v',200,4000)+num(i,'1',0,900) AS "Views Jan 2025", num(i,'v',200,4000)+num(i,'2',0,800) AS "Views Feb 2025", num(i,'v',200,4400)+num(i,'3',0,900) AS "Views Mar 2025", num(i,'v',200,4700)+num(i,'4',0,900) AS "Views Apr 2025", "Views Jan 2025"+"Views Feb 2025"+"Views Mar 2025"+"Views Apr 2025" AS "Total Views", ("Total Views"*rnd(i,'l')*if(Gated='Y',.04,.01))::INT AS Leads, num(i,'b',0,90) AS Backlinks FROM range(240) t(i);
--? views in March
SELECT sum("Views Mar 2025") FROM posts
--? How many posts has Chloe written?
SELECT count(*) FROM posts WHERE Author='Chloe Tan'
--? Leads by format
SELECT sum(Leads) FROM posts GROUP BY Format
--? total views by author
SELECT sum("Total Views") FROM posts GROUP BY Author
--? Average word count of our guides
SELECT avg("Word Count") FROM posts WHERE Format='Guide'
--? How many pages did we publish last year?
SELECT count(*) FROM posts WHERE year(Published)=2024
--? video views in February
SELECT sum("Views Feb 2025") FROM posts WHERE Format='Video'
--? How many pages are gated?
SELECT count(*) FROM posts WHERE Gated='Y'
--? Who wrote Pricing Myths for Startups?
SELECT Author FROM posts WHERE "Page Title"='Pricing Myths for Startups'
--? Q1 views
SELECT sum("Total Views"-"Views Apr 2025") FROM posts
--? how many pages have over 50 backlinks
SELECT count(*) FROM posts WHERE Backlinks>50
--? Who's our most prolific writer?
/*first*/ SELECT Author FROM posts GROUP BY 1 ORDER BY count(*) DESC
--? What's our biggest hit?
/*first*/ SELECT "Page Title" FROM posts ORDER BY "Total Views" DESC
--? leads per view by format
SELECT sum(Leads)/sum("Total Views") FROM posts GROUP BY Format
--? What share of leads come from gated pages?
/*among*/ SELECT sum(Leads*(Gated='Y')::INT)/sum(Leads) FROM posts
--? percent of posts that are videos
/*among*/ SELECT avg((Format='Video')::INT) FROM posts
--? Sam's share of April views
/*among*/ SELECT sum("Views Apr 2025"*(Author='Sam Weller')::INT)/sum("Views Apr 2025") FROM posts
--? How much did views grow from January to April?
/*among*/ SELECT sum("Views Apr 2025")-sum("Views Jan 2025") FROM posts
/*among*/ SELECT sum("Views Apr 2025")/sum("Views Jan 2025")-1 FROM posts
--? views by month
SELECT unnest([sum("Views Jan 2025"),sum("Views Feb 2025"),sum("Views Mar 2025"),sum("Views Apr 2025")]) FROM posts
SELECT sum("Views Jan 2025"),sum("Views Feb 2025"),sum("Views Mar 2025"),sum("Views Apr 2025") FROM posts
--? average leads gated vs ungated
/*among*/ SELECT avg(Leads) FROM posts GROUP BY Gated
--? Posts published per year
SELECT count(*) FROM posts GROUP BY year(Published)
--? top 5 pages in April
SELECT "Page Title" FROM posts ORDER BY "Views Apr 2025" DESC LIMIT 5
--? Which author generates the most leads?
/*first*/ SELECT Author FROM posts GROUP BY 1 ORDER BY sum(Leads) DESC
--? 3 least viewed pages
SELECT "Page Title" FROM posts ORDER BY "Total Views" LIMIT 3
--? Which format has the highest average backlinks?
/*first*/ SELECT Format FROM posts GROUP BY 1 ORDER BY avg(Backlinks) DESC
--? views in March >> and April?
SELECT sum("Views Apr 2025") FROM posts
--? top 5 pages in April >> only guides
SELECT "Page Title" FROM posts WHERE Format='Guide' ORDER BY "Views Apr 2025" DESC LIMIT 5
--? Leads by format >> by author instead
SELECT sum(Leads) FROM posts GROUP BY Author
--? views in December 2024
--? average time on page
