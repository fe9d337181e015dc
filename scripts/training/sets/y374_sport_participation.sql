-- today: 2024-10-02
-- weight: 3
-- offers: false
CREATE TABLE club_membership_census AS SELECT y AS "Census year",['Utrecht','Gelderland','Limburg','Zeeland','Friesland','Drenthe'][g] AS Province,['Football','Tennis','Hockey','Golf','Swimming','Gymnastics','Athletics','Volleyball','Cycling','Judo','Rowing','Basketball'][k] AS Sport,if(k IN(1,3,8,12),'Team','Individual') AS "Sport type",round([90,50,24,36,13,26,12,10,6,4,3.5,5][k]*[900,1500,750,280,480,350][g]*(.8+rnd(g*20+k,'m')*.4)*(1+(y-2016)*(rnd(k,'g')*.07-.03))*(.98+rnd(concat(y,g,k),'n')*.04))::INT AS "Members - total",round("Members - total"*([.13,.42,.66,.32,.53,.8,.46,.62,.18,.25,.44,.24][k]+(y-2016)*.003))::INT AS "Members - female",round("Members - total"*(.1+rnd(k,'j')*.4+rnd(g,'j')*.05))::INT AS "Members - under 18",ceil("Members - total"/num(k,'c',110,420))::INT AS "No. of clubs",round("Members - total"/num(concat(y,g,k),'h',35,70))::INT AS "Qualified coaches",round("Members - total"/num(concat(y,g,k),'v',7,14))::INT AS Volunteers,round("Members - total"*num(concat(y,g,k),'f',12,40),-2)::INT AS "Public funding (€)" FROM range(2016,2025) a(y),range(1,7) b(g),range(1,13) c(k);
--? Total members in 2024
SELECT sum("Members - total") FROM club_membership_census WHERE "Census year"=2024
--? How many tennis clubs are there?
SELECT sum("No. of clubs") FROM club_membership_census WHERE "Census year"=2024 AND Sport='Tennis'
--? members by sport this year
SELECT sum("Members - total") FROM club_membership_census WHERE "Census year"=2024 GROUP BY Sport
--? Public funding in 2023
SELECT sum("Public funding (€)") FROM club_membership_census WHERE "Census year"=2023
--? How many coaches in Limburg in 2024?
SELECT sum("Qualified coaches") FROM club_membership_census WHERE "Census year"=2024 AND Province='Limburg'
--? female football members 2024
SELECT sum("Members - female") FROM club_membership_census WHERE "Census year"=2024 AND Sport='Football'
--? Volunteers by province in 2022
SELECT sum(Volunteers) FROM club_membership_census WHERE "Census year"=2022 GROUP BY Province
--? How many sports are covered?
SELECT count(DISTINCT Sport) FROM club_membership_census
--? swimming funding since 2020
SELECT sum("Public funding (€)") FROM club_membership_census WHERE "Census year">=2020 AND Sport='Swimming'
--? Hockey members in Utrecht in 2019
SELECT "Members - total" FROM club_membership_census WHERE "Census year"=2019 AND Sport='Hockey' AND Province='Utrecht'
--? under 18 members in team sports this year
SELECT sum("Members - under 18") FROM club_membership_census WHERE "Census year"=2024 AND "Sport type"='Team'
--? How many kids do judo?
SELECT sum("Members - under 18") FROM club_membership_census WHERE "Census year"=2024 AND Sport='Judo'
--? How much taxpayer money went to golf last year?
SELECT sum("Public funding (€)") FROM club_membership_census WHERE "Census year"=2023 AND Sport='Golf'
--? What share of members are women in 2024?
/*among*/ SELECT sum("Members - female")/sum("Members - total") FROM club_membership_census WHERE "Census year"=2024
--? Funding per member by sport in 2024
SELECT sum("Public funding (€)")/sum("Members - total") FROM club_membership_census WHERE "Census year"=2024 GROUP BY Sport
--? members per club in Zeeland this year
SELECT sum("Members - total")/sum("No. of clubs") FROM club_membership_census WHERE "Census year"=2024 AND Province='Zeeland'
--? Football's share of funding in 2023
/*among*/ SELECT sum("Public funding (€)") FILTER(Sport='Football')/sum("Public funding (€)") FROM club_membership_census WHERE "Census year"=2023
--? Golf membership over the years
SELECT sum("Members - total") FROM club_membership_census WHERE Sport='Golf' GROUP BY "Census year"
--? Team vs individual sports members in 2024
/*among*/ SELECT sum("Members - total") FROM club_membership_census WHERE "Census year"=2024 GROUP BY "Sport type"
--? Do we have more volunteers than in 2019?
/*among*/ SELECT sum(Volunteers) FROM club_membership_census WHERE "Census year" IN(2019,2024) GROUP BY "Census year"
/*among*/ SELECT sum(Volunteers) FILTER("Census year"=2024)-sum(Volunteers) FILTER("Census year"=2019) FROM club_membership_census
--? growth in rowing members from 2016 to 2024
/*among*/ SELECT sum("Members - total") FILTER("Census year"=2024)-sum("Members - total") FILTER("Census year"=2016) FROM club_membership_census WHERE Sport='Rowing'
/*among*/ SELECT sum("Members - total") FILTER("Census year"=2024)/sum("Members - total") FILTER("Census year"=2016)-1 FROM club_membership_census WHERE Sport='Rowing'
--? Top 5 sports by members in 2024
SELECT Sport FROM club_membership_census WHERE "Census year"=2024 GROUP BY 1 ORDER BY sum("Members - total") DESC LIMIT 5
--? Which sport has the highest share of women?
/*first*/ SELECT Sport FROM club_membership_census WHERE "Census year"=2024 GROUP BY 1 ORDER BY sum("Members - female")/sum("Members - total") DESC
--? Which province got the least funding in 2024?
/*first*/ SELECT Province FROM club_membership_census WHERE "Census year"=2024 GROUP BY 1 ORDER BY sum("Public funding (€)")
--? fastest growing sport since 2016
/*first*/ SELECT Sport FROM club_membership_census GROUP BY 1 ORDER BY sum("Members - total") FILTER("Census year"=2024)/sum("Members - total") FILTER("Census year"=2016) DESC
--? Total members in 2024 >> by province
SELECT sum("Members - total") FROM club_membership_census WHERE "Census year"=2024 GROUP BY Province
--? Public funding in 2023 >> and the year before?
SELECT sum("Public funding (€)") FROM club_membership_census WHERE "Census year"=2022
--? Top 5 sports by members in 2024 >> by funding instead
SELECT Sport FROM club_membership_census WHERE "Census year"=2024 GROUP BY 1 ORDER BY sum("Public funding (€)") DESC LIMIT 5
--? How many medals did we win in rowing?
--? Average membership fee by sport
