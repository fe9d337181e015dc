-- today: 2024-07-03
-- offers: false
CREATE TABLE _e AS SELECT i, num(i,'p',1,7) p, pick(i,'u',[1,2,3,4,5,6]) u, num(i,'m',1,20)*15 m, p<7 AND rnd(i,'b')<0.85 b, make_time(num(i,'h',8,18),15*num(i,'s',0,3),0) st FROM range(1700) t(i);
CREATE TABLE time_entries AS SELECT ['Alice Moran','Bilal Khan','Chloe Dunn','Diego Vega','Emma Strand','Felix Roth'][u] "User", ['Norvik','Norvik','Tandem Bikes','Solace Spa','Orchard Bank','Orchard Bank',NULL][p] "Client", ['Website Rebuild','SEO Retainer','Spring Launch','Rebrand','Customer Portal','Annual Report','Internal'][p] "Project", pick(i,'t',['Design','Development','Meetings','Copywriting','QA']) "Task", CASE WHEN rnd(i,'de')>0.1 THEN pick(i,'dd',['Weekly deliverables','Feedback round','Prep for review','Handover notes']) END "Description", if(b,'Yes','No') "Billable", DATE '2024-01-01'+(7*num(i,'w',0,25)+if(rnd(i,'we')<0.04,5,num(i,'d',0,4)))::INT "Start date", st "Start time", st+to_minutes(m) "End time", round(m/60,2) "Duration (decimal)", pick(i,'g',[NULL,NULL,NULL,'rework','rush','onsite']) "Tags", CASE WHEN b THEN m/60*[120,95,110,85,140,75][u] END "Amount (USD)" FROM _e;
--? hours by person last month
SELECT sum("Duration (decimal)") FROM time_entries WHERE month("Start date")=6 GROUP BY "User"
--? total billable hours
SELECT sum("Duration (decimal)") FROM time_entries WHERE Billable='Yes'
--? hours on the rebrand
SELECT sum("Duration (decimal)") FROM time_entries WHERE Project='Rebrand'
--? amount by project for Norvik
SELECT sum("Amount (USD)") FROM time_entries WHERE Client='Norvik' GROUP BY Project
--? how many entries have no description?
SELECT count(*) FROM time_entries WHERE Description IS NULL
--? Chloe's hours last week
SELECT sum("Duration (decimal)") FROM time_entries WHERE "User"='Chloe Dunn' AND "Start date">='2024-06-24'
--? how many clients do we have
SELECT count(DISTINCT Client) FROM time_entries
--? entries over 4 hours, how many?
SELECT count(*) FROM time_entries WHERE "Duration (decimal)">4
--? what can we charge Orchard Bank for June?
SELECT sum("Amount (USD)") FROM time_entries WHERE Client='Orchard Bank' AND month("Start date")=6
--? how much time goes on meetings?
SELECT sum("Duration (decimal)") FROM time_entries WHERE Task='Meetings'
--? how many hours did we give Solace for free?
SELECT sum("Duration (decimal)") FROM time_entries WHERE Client='Solace Spa' AND Billable='No'
--? who's been working weekends?
SELECT DISTINCT "User" FROM time_entries WHERE isodow("Start date")>5
--? time spent redoing things
SELECT sum("Duration (decimal)") FROM time_entries WHERE Tags='rework'
--? when did Felix last track anything?
SELECT max("Start date") FROM time_entries WHERE "User"='Felix Roth'
--? what % of our hours are billable?
/*among*/ SELECT sum("Duration (decimal)") FILTER (Billable='Yes')/sum("Duration (decimal)") FROM time_entries
--? Emma's hourly rate?
/*among*/ SELECT sum("Amount (USD)")/sum("Duration (decimal)") FROM time_entries WHERE "User"='Emma Strand' AND Billable='Yes'
--? Norvik's share of billings
/*among*/ SELECT sum("Amount (USD)") FILTER (Client='Norvik')/sum("Amount (USD)") FROM time_entries
--? how much of Bilal's time is internal, in percent?
/*among*/ SELECT sum("Duration (decimal)") FILTER (Project='Internal')/sum("Duration (decimal)") FROM time_entries WHERE "User"='Bilal Khan'
--? design vs dev hours
/*among*/ SELECT sum("Duration (decimal)") FROM time_entries WHERE Task IN ('Design','Development') GROUP BY Task
--? did we bill more in Q2 than Q1?
/*among*/ SELECT sum("Amount (USD)") FROM time_entries GROUP BY quarter("Start date")
--? who logged more in May, Diego or Emma?
/*among*/ SELECT sum("Duration (decimal)") FROM time_entries WHERE month("Start date")=5 AND "User" IN ('Diego Vega','Emma Strand') GROUP BY "User"
--? which project eats the most time?
/*first*/ SELECT Project FROM time_entries GROUP BY 1 ORDER BY sum("Duration (decimal)") DESC
--? top 3 people by amount billed
SELECT "User" FROM time_entries GROUP BY 1 ORDER BY sum("Amount (USD)") DESC LIMIT 3
--? smallest client by revenue
/*first*/ SELECT Client FROM time_entries WHERE Client IS NOT NULL GROUP BY 1 ORDER BY sum("Amount (USD)")
--? non-billable hours per month
SELECT sum("Duration (decimal)") FROM time_entries WHERE Billable='No' GROUP BY month("Start date")
--? hours on Customer Portal >> by task
SELECT sum("Duration (decimal)") FROM time_entries WHERE Project='Customer Portal' GROUP BY Task
--? Alice's hours in April >> billable only
SELECT sum("Duration (decimal)") FROM time_entries WHERE "User"='Alice Moran' AND month("Start date")=4 AND Billable='Yes'
--? billable hours for Tandem Bikes >> and in dollars?
SELECT sum("Amount (USD)") FROM time_entries WHERE Client='Tandem Bikes'
--? which projects are over their estimate?
--? has Norvik paid yet?
